package dev.wakeline.collector.readiness;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** A dataset's past rounds, cut as they are for "why is it late?". Lists have the newest first. */
public final class Rounds {
  /** So many partitions are listed as missing after the last that was written. */
  private static final int MAX_OWED = 3;

  /**
   * A round with all its writes.
   *
   * @param partition the whole dataset for a turn
   * @param anchor the end of the partition's period as in a {@link Stamp}, or the turn's time
   * @param works reruns too, the first to end first
   * @param untilReady those with which it first became ready; none if it is not
   */
  public record Made(
      PartitionName partition, long anchor, long period, List<Work> works, List<Work> untilReady) {
    static Made of(Round round, List<Work> all) {
      return new Made(
          round.partition(),
          round.anchor(),
          round.period(),
          all,
          round.ready() ? round.works() : List.of());
    }
  }

  private final DatasetId dataset;
  private final Calendar calendar;

  /** Takes the first to end first. */
  public Rounds(DatasetId dataset, List<Work> writers) {
    this.dataset = dataset;
    this.calendar = new Calendar(dataset, writers);
  }

  /** Of the partitions that the writers name by their dates. */
  public Optional<Stamp> newest() {
    return calendar.byDate().map(series -> series.stamps().lastEntry()).map(Map.Entry::getValue);
  }

  /**
   * Its dated partitions, with those that are missing between them or overdue.
   *
   * @param found partitions that exist, whether or not a run has named them
   */
  public List<Made> dated(Collection<Stamp> found, long now, int count) {
    DatedSeries series = calendar.byDate().orElseThrow();
    NavigableMap<Long, Stamp> known = series.stamps();
    found.forEach(stamp -> known.putIfAbsent(stamp.startMillis(), stamp));
    List<Made> rounds = new ArrayList<>();
    Stamp stamp = lastExpected(series, known.lastEntry().getValue(), now, count);
    while (rounds.size() < count) {
      rounds.add(series.madeOf(stamp));
      Map.Entry<Long, Stamp> earlier = known.lowerEntry(stamp.startMillis());
      if (earlier == null) {
        break;
      }
      Stamp before = stamp.plus(-series.step());
      stamp = before.startMillis() > earlier.getKey() ? before : earlier.getValue();
    }
    return rounds;
  }

  /** A run that finds no rows for its dynamic partitions names none, and yet was their maker. */
  private static Stamp lastExpected(DatedSeries series, Stamp newest, long now, int count) {
    long due = series.dueBy(now).anchor();
    Stamp last = newest;
    int owed = 0;
    for (int ahead = 1; ahead <= count && owed < MAX_OWED; ahead++) {
      Stamp next = newest.plus(ahead * series.step());
      boolean tried = !series.madeOf(next).works().isEmpty();
      owed = tried ? 0 : owed + 1;
      last = tried || next.endMillis() <= due ? next : last;
    }
    return last;
  }

  /** None if its writes keep no beat. */
  public List<Made> turns(int count) {
    return calendar.turns(PartitionName.ALL).latestMade(count);
  }

  /** For writes that keep no beat: it is ready with the last of them that filled it. */
  public Made gathered(long anchor, List<Work> works) {
    List<Work> untilReady =
        Lists.reverse(
            Lists.reverse(works).stream()
                .dropWhile(
                    work -> !work.succeeded() || work.writesTo(dataset).noneMatch(Work.Put::fills))
                .toList());
    return new Made(PartitionName.ALL, anchor, Round.DAY, works, untilReady);
  }
}
