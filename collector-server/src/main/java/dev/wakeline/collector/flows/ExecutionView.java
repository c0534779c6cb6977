package dev.wakeline.collector.flows;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.wakeline.collector.accounting.Spending;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.runs.JobRunIndex;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.collector.workflow.Dag;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.collector.workflow.FlowVersion;
import dev.wakeline.collector.workflow.Node;
import dev.wakeline.collector.workflow.Progress;
import dev.wakeline.collector.workflow.Workflow;
import dev.wakeline.collector.workflow.Workflows;
import dev.wakeline.events.SchedulerJob;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One execution: when each of its jobs waited and ran.
 *
 * @param flowKnown whether its flow's definition has been read
 * @param version that of the flow; null if that is not known
 * @param knownUntil when the scheduler last showed it, so that what is unfinished may have ended
 * @param otherRuns those under it that belong to no attempt that has been read
 * @param runsCut whether only its latest {@value #MAX_RUNS} runs were looked at
 */
public record ExecutionView(
    @JsonUnwrapped ExecutionSummary execution,
    boolean flowKnown,
    @Nullable Integer version,
    @Nullable ExecutionSummary parent,
    Instant knownUntil,
    List<Step> steps,
    List<RunLine> otherRuns,
    boolean runsCut,
    Spending spending,
    @JsonUnwrapped Billing billing) {
  private static final int MAX_RUNS = 5000;
  private static final int MAX_OTHER_RUNS = 50;

  /**
   * A node in the execution.
   *
   * @param state its last attempt's, else not_started
   * @param readyAt when all that it waits for had ended; null unless it ran
   * @param critical whether it is on the chain that decided the execution's length
   */
  public record Step(
      @JsonUnwrapped NodeView node,
      String state,
      @Nullable Instant readyAt,
      boolean critical,
      List<AttemptView> attempts) {}

  public static ExecutionView read(Parameters asked, Sql sql, Clock clock) {
    FlowRun run = new Names(sql, asked).execution();
    Executions executions = new Executions(sql);
    Workflows flows = new Workflows(sql);
    Tariff tariff = Tariff.read(sql);
    ListMultimap<String, Attempt> attempts = executions.attemptsOf(run);
    Dag dag = executions.dagOf(run);
    Progress progress = new Progress(run, dag, attempts);
    Set<String> critical = progress.criticalPath();
    List<ReportedRun> runs = new JobRunIndex(sql).of(run, MAX_RUNS);
    ListMultimap<String, ReportedRun> byPath = Multimaps.index(runs, ExecutionView::pathOf);

    AttemptViews views = new AttemptViews(sql, clock, tariff);
    Function<Node, NodeView> shown = NodeView.in(dag, run.flow(), run.cluster(), flows);
    List<Step> steps = new ArrayList<>();
    for (Node node : Iterables.concat(dag.nodes(), nodesOutside(dag, attempts.keySet()))) {
      List<Attempt> own = attempts.get(node.path());
      List<AttemptView> tries =
          own.stream().map(it -> views.of(run, it, own, byPath.get(node.path()))).toList();
      steps.add(
          new Step(
              shown.apply(node),
              tries.isEmpty() ? "not_started" : tries.get(tries.size() - 1).state(),
              progress.readyAt(node.path()).orElse(null),
              critical.contains(node.path()),
              tries));
    }
    Optional<Workflow> flow = flows.find(run.flow(), run.cluster());
    return new ExecutionView(
        ExecutionSummary.of(run),
        flow.isPresent(),
        flow.flatMap(known -> executions.versionOf(run, flows.versionsOf(known)))
            .map(FlowVersion::number)
            .orElse(null),
        executions.beside(run, run.parent()).map(ExecutionSummary::of).orElse(null),
        executions.knownUntil(run),
        steps,
        Lists.reverse(runs).stream()
            .filter(other -> !isInAny(attempts.get(pathOf(other)), other))
            .limit(MAX_OTHER_RUNS)
            .map(new RunLine.Maker(sql, clock)::of)
            .toList(),
        runs.size() == MAX_RUNS,
        views.spendingOf(runs),
        tariff.billing());
  }

  private static String pathOf(ReportedRun run) {
    return run.facts().getSchedulerJob().flatMap(SchedulerJob::getJob).orElse("");
  }

  private static boolean isInAny(List<Attempt> attempts, ReportedRun run) {
    int number = AttemptViews.numberOf(run, attempts);
    return attempts.stream().anyMatch(attempt -> attempt.number() == number);
  }

  /** The reading with the DAG may still be on its way. */
  private static List<Node> nodesOutside(Dag dag, Set<String> paths) {
    return paths.stream()
        .filter(path -> dag.find(path).isEmpty())
        .map(path -> new Node(path, null, "unknown", null, List.of()))
        .toList();
  }
}
