package dev.wakeline.collector.growth;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.sizes.SizedPart;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** What measuring found in one dataset, without the parts that changed after a time. */
final class Findings {
  static final int MAX_PARTS = 20_000;
  private static final int PARTS_A_PAGE = 100;

  /** The clocks of an engine and of a file system differ a little. */
  private static final long SKEW = Duration.ofMinutes(1).toMillis();

  /** All the parts of one date. */
  record Dated(Stamp stamp, Found found) {
    boolean changedDuring(Work work) {
      Long time = found.modifiedAt();
      return time != null && time >= work.startedAt() - SKEW && time <= work.endedAt() + SKEW;
    }
  }

  private final DatasetId dataset;
  private final long until;
  private final Sizes sizes;

  Findings(DatasetId dataset, long until, Sql sql) {
    this.dataset = dataset;
    this.until = until;
    this.sizes = new Sizes(sql);
  }

  /** The totals as they stood. Their time of change is when they were first found so. */
  Optional<Found> whole(long time) {
    return sizes
        .totalsAt(dataset, time)
        .map(
            totals -> {
              long since = totals.since().toEpochMilli();
              return new Found(
                  totals.rows(),
                  totals.bytes(),
                  since,
                  Math.max(since, sizes.measuredBy(dataset, time).orElse(since)));
            });
  }

  boolean showsWriteAfter(long time) {
    return sizes.totalsAt(dataset, until).isPresent()
        && sizes.lastWritten(dataset, 1).stream()
            .map(write -> write.at().toEpochMilli())
            .anyMatch(at -> at > time && at <= until);
  }

  /** The newest dates first, by their starts. */
  Map<Long, Dated> byDate(int count) {
    return byDate(
        name -> Stamp.of(name).flatMap(stamp -> Stamp.of(stamp.name().only(stamp.keys()))), count);
  }

  /** With the date told by these keys alone. */
  Map<Long, Dated> byDate(Set<String> keys, int count) {
    return byDate(name -> Stamp.of(name.only(keys)), count);
  }

  /**
   * Parts come in the order of their names. Where those begin with the date, reading can stop once
   * there are enough, and only the last first key may be incomplete.
   */
  private Map<Long, Dated> byDate(Function<PartitionName, Optional<Stamp>> dating, int count) {
    NavigableMap<Long, Dated> dates = new TreeMap<>(Comparator.reverseOrder());
    Set<Long> open = new HashSet<>();
    String firstKey = "";
    boolean dateLeads = true;
    String cursor = null;
    for (int read = 0; read < MAX_PARTS; read += PARTS_A_PAGE) {
      Page<SizedPart> page = sizes.parts(dataset, new Paging(PARTS_A_PAGE, cursor));
      for (SizedPart part : page.items()) {
        Stamp stamp =
            dating
                .apply(PartitionName.of(part.partition()))
                .filter(date -> !isMarker(date, part))
                .orElse(null);
        if (stamp != null) {
          String key = Splitter.on('/').split(part.partition()).iterator().next();
          dateLeads &=
              Stamp.of(PartitionName.of(key)).isPresent()
                  || stamp.keys().containsAll(PartitionName.of(key).keys());
          if (dateLeads && !key.equals(firstKey)) {
            if (dates.size() >= count
                && dates.values().stream().filter(this::wasThere).count() >= count) {
              return newest(dates, count);
            }
            open.clear();
            firstKey = key;
          }
          open.add(stamp.startMillis());
          dates.merge(
              stamp.startMillis(),
              new Dated(stamp, foundIn(part)),
              (one, other) -> new Dated(stamp, one.found().and(other.found())));
        }
      }
      cursor = page.next();
      if (cursor == null || dates.isEmpty()) {
        return newest(dates, count);
      }
    }
    dates.keySet().removeAll(open);
    return newest(dates, count);
  }

  private static boolean isMarker(Stamp stamp, SizedPart part) {
    return stamp.startMillis() > part.measuredAt().plus(Stamp.FARTHEST_AHEAD).toEpochMilli();
  }

  private boolean wasThere(Dated date) {
    return date.found().changedBy() <= until;
  }

  private Map<Long, Dated> newest(NavigableMap<Long, Dated> dates, int count) {
    return dates.values().stream()
        .filter(this::wasThere)
        .limit(count)
        .collect(ImmutableMap.toImmutableMap(date -> date.stamp().startMillis(), date -> date));
  }

  private static Found foundIn(SizedPart part) {
    Instant modifiedAt = part.modifiedAt();
    return new Found(
        part.rows(),
        part.bytes(),
        modifiedAt == null ? null : modifiedAt.toEpochMilli(),
        part.measuredAt().toEpochMilli());
  }
}
