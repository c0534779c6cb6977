package dev.wakeline.collector.profiles;

import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Every few minutes, erases the values of tables that were dropped, or renamed out of the patterns.
 */
public final class ErasureDuty implements Watch.Duty {
  private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(5);

  private final Clock clock;
  private Instant lastSweep = Instant.EPOCH;

  public ErasureDuty(Clock clock) {
    this.clock = clock;
  }

  @Override
  public List<Watch.Case> due(Sql sql) {
    Instant now = clock.instant();
    if (Duration.between(lastSweep, now).abs().compareTo(BETWEEN_SWEEPS) < 0) {
      return List.of();
    }
    lastSweep = now;
    return new Eraser(sql)
        .strays(now).stream()
            .map(
                stray ->
                    new Watch.Case(
                        () -> writer -> new Eraser(writer).erase(List.of(stray)),
                        untilTheNextSweep -> {}))
            .toList();
  }
}
