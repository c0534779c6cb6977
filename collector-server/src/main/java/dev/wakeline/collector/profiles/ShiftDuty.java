package dev.wakeline.collector.profiles;

import dev.wakeline.collector.alerts.Watch;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;

/**
 * Judges each new profile once. How far it has come is kept through a rebuild, which raises
 * nothing.
 */
public final class ShiftDuty implements Watch.Duty {
  private static final int PROFILES_AT_ONCE = 50;

  private final Clock clock;

  public ShiftDuty(Clock clock) {
    this.clock = clock;
  }

  @Override
  public List<Watch.Case> due(Sql sql) {
    ShiftJudge judge = new ShiftJudge(sql, clock);
    return sql
        .list(
            Probe.SELECT
                + "WHERE event > (SELECT event FROM shifts_judged) AND event < ? AND kind = ? AND series IS NOT NULL ORDER BY event LIMIT ?",
            Probe::read,
            new EventLog(sql).front().position(),
            ProbeKind.PROFILES,
            PROFILES_AT_ONCE)
        .stream()
        .map(probe -> caseOf(probe, judge))
        .toList();
  }

  private static Watch.Case caseOf(Probe probe, ShiftJudge judge) {
    Consumer<Sql> done = sql -> sql.update("UPDATE shifts_judged SET event = ?", probe.event());
    return new Watch.Case(() -> judge.ruleOn(probe).map(done::andThen).orElse(done), done);
  }
}
