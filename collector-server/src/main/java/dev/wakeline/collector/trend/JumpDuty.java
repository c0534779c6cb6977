package dev.wakeline.collector.trend;

import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;

/** Judges the tables whose cost has changed. */
public final class JumpDuty implements Watch.Duty {
  private static final int TABLES_AT_ONCE = 200;

  private final Clock clock;

  public JumpDuty(Clock clock) {
    this.clock = clock;
  }

  @Override
  public List<Watch.Case> due(Sql sql) {
    List<CostDocket.Entry> due = new CostDocket(sql).due(clock.millis(), TABLES_AT_ONCE);
    if (due.isEmpty()) {
      return List.of();
    }
    JumpJudge judge = new JumpJudge(sql, clock);
    return due.stream()
        .map(
            entry ->
                new Watch.Case(
                    () ->
                        judge
                            .ruleOn(entry)
                            .andThen(
                                writing -> new CostDocket(writing).finish(entry, clock.millis())),
                    writing -> new CostDocket(writing).postpone(entry, clock.millis())))
        .toList();
  }
}
