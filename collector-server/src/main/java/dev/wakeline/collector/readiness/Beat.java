package dev.wakeline.collector.readiness;

import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.work.Work;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The regular times at which a table without dated partitions is written. */
record Beat(long period, long phase) {
  /** Statements closer than this belong to one run of a script. */
  static final long PAUSE = Duration.ofMinutes(4).toMillis();

  private static final int TURNS_COMPARED = 15;
  private static final List<Long> PERIODS =
      LongStream.of(5, 10, 15, 20, 30, 60, 120, 180, 240, 360, 480, 720, 1440, 7 * 1440)
          .mapToObj(minutes -> Duration.ofMinutes(minutes).toMillis())
          .toList();

  /** Needs half of the gaps to be near one period. A single gap shows only a daily beat. */
  static Optional<Beat> of(List<Work> successes) {
    List<Long> all = new ArrayList<>();
    long end = Times.BEGINNING + PAUSE;
    for (Work work : successes) {
      if (work.startedAt() - PAUSE >= end) {
        all.add(work.startedAt());
      }
      end = work.endedAt();
    }
    List<Long> starts = all.subList(Math.max(0, all.size() - TURNS_COMPARED), all.size());
    List<Long> gaps =
        IntStream.range(1, starts.size())
            .mapToObj(at -> starts.get(at) - starts.get(at - 1))
            .toList();
    return PERIODS.stream()
        .filter(
            period ->
                fitting(gaps, period).count()
                    >= Math.max(period == Round.DAY ? 1 : 2, gaps.size() / 2.0))
        .min(
            Comparator.comparingLong((Long period) -> -fitting(gaps, period).count())
                .thenComparingLong(
                    period -> fitting(gaps, period).map(gap -> Math.abs(gap - period)).sum()))
        .map(period -> new Beat(period, phaseOf(starts, period)));
  }

  private static LongStream fitting(List<Long> gaps, long period) {
    return gaps.stream().mapToLong(gap -> gap).filter(gap -> Math.abs(gap - period) <= period / 4);
  }

  /**
   * The start that is nearest to the others on the clock's face, so that midnight splits nothing.
   */
  private static long phaseOf(List<Long> starts, long period) {
    return Collections.min(
        starts,
        Comparator.comparingLong(
            one ->
                starts.stream()
                    .mapToLong(
                        other ->
                            Math.min(
                                Math.floorMod(one - other, period),
                                Math.floorMod(other - one, period)))
                    .sum()));
  }

  /** A turn takes what begins up to a quarter of a period early. */
  long turnOf(long time) {
    return phase + Math.floorDiv(time + period / 4 - phase, period) * period;
  }
}
