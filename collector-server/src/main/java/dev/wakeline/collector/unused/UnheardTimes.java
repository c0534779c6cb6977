package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** When a table's readers may have gone unseen, for an audit of a period that may be long past. */
public final class UnheardTimes {
  private UnheardTimes() {}

  /** Each is cut to the period. A gap that an admin has merely accepted is still a gap here. */
  public static List<CaptureGap> of(Urn table, Instant from, Instant to, Sql sql, Clock clock) {
    Instant end = Comparators.max(from, Comparators.min(to, Instant.ofEpochMilli(clock.millis())));
    List<CaptureNote> notes =
        new CaptureNotes(sql)
            .all().stream().filter(note -> note.kind() != CaptureNote.Kind.ACCEPTED).toList();
    Watch watch = new Watch(sql, clock, new Window(from, end, false), notes, Integer.MAX_VALUE);
    // A job in any cluster can read a folder or an outside database.
    List<ReadCoverage> clusters = table.isTable() ? List.of() : watch.all();
    if (clusters.isEmpty()) {
      clusters = List.of(watch.of(table.isTable() ? table.authority() : "default"));
    }
    return clusters.stream()
        .flatMap(cluster -> cluster.gaps().stream())
        .map(
            gap ->
                new CaptureGap(
                    gap.kind(),
                    gap.source(),
                    gap.host(),
                    gap.from(),
                    Comparators.min(requireNonNullElse(gap.until(), end), end),
                    gap.reason()))
        .distinct()
        .toList();
  }
}
