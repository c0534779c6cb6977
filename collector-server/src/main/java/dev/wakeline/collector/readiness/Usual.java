package dev.wakeline.collector.readiness;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * When a round would start and be ready if it went as others did.
 *
 * @param tolerance how much later is not yet late
 * @param rounds how many this rests on
 */
record Usual(long startAt, long readyAt, long tolerance, int rounds) {
  private static final long LEAST_TOLERANCE = Duration.ofMinutes(5).toMillis();
  private static final int DEVIATIONS = 3;

  static Optional<Usual> of(Round round, List<Round> others) {
    if (others.isEmpty() || round.kind() == Round.Kind.IRREGULAR) {
      return Optional.empty();
    }
    long lag = Medians.of(others, Usual::lagOf);
    return Optional.of(
        new Usual(
            round.anchor()
                + Medians.of(others, other -> other.startedAt().orElseThrow() - other.anchor()),
            round.anchor() + lag,
            Math.max(
                LEAST_TOLERANCE,
                DEVIATIONS * Medians.of(others, other -> Math.abs(lagOf(other) - lag))),
            others.size()));
  }

  /**
   * The largest group that was ready at a like time. Each day of a backfill has a lag of its own.
   */
  static List<Round> typical(List<Round> ready) {
    return Medians.largestGroup(ready, Usual::lagOf, one -> Math.max(Round.DAY, one.period()) / 2);
  }

  private static long lagOf(Round round) {
    return round.readyAt() - round.anchor();
  }
}
