package dev.wakeline.collector.flows;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.wakeline.collector.accounting.RunCosts;
import dev.wakeline.collector.accounting.Spending;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.events.SchedulerJob;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;

/** Gives each of a job's attempts in one execution the runs that belong to it. */
final class AttemptViews {
  private static final int MAX_LISTED = 10;

  private final Executions executions;
  private final RunLine.Maker lines;
  private final RunCosts costs;
  private final Tariff tariff;

  AttemptViews(Sql sql, Clock clock, Tariff tariff) {
    this.executions = new Executions(sql);
    this.lines = new RunLine.Maker(sql, clock);
    this.costs = new RunCosts(sql);
    this.tariff = tariff;
  }

  /** {@code all} are the job's attempts in the execution, and {@code runs} its runs there. */
  AttemptView of(FlowRun execution, Attempt attempt, List<Attempt> all, List<ReportedRun> runs) {
    List<ReportedRun> own =
        runs.stream()
            .filter(run -> numberOf(run, all) == attempt.number())
            .sorted(Comparator.comparingLong(ReportedRun::startedAt))
            .toList();
    return new AttemptView(
        execution.idOf(attempt),
        attempt.number(),
        Ascii.toLowerCase(attempt.state().name()),
        attempt.ran(),
        attempt.goesOnIn(execution),
        attempt.startedAt(),
        attempt.endedAt(),
        attempt.failure() == null ? null : StoredText.failure(attempt.failure(), Origin.UNKNOWN),
        attempt.link(),
        attempt.applicationIds(),
        executions.beside(execution, attempt.subExecution()).map(ExecutionSummary::of).orElse(null),
        own.stream().limit(MAX_LISTED).map(lines::of).toList(),
        own.size(),
        spendingOf(own));
  }

  /** A run that an attempt has shown is not read again. */
  Spending spendingOf(List<ReportedRun> runs) {
    return costs.together(runs, tariff);
  }

  /** Oozie does not tell a job its attempt, so that is the last to have begun before the run. */
  static int numberOf(ReportedRun run, List<Attempt> attempts) {
    return run.facts()
        .getSchedulerJob()
        .flatMap(SchedulerJob::getAttempt)
        .or(
            () ->
                Lists.reverse(attempts).stream()
                    .filter(
                        it ->
                            it.startedAt() != null
                                && it.startedAt().toEpochMilli() <= run.startedAt())
                    .map(Attempt::number)
                    .findFirst())
        .orElse(attempts.isEmpty() ? 0 : attempts.get(0).number());
  }
}
