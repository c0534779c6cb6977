package dev.wakeline.collector.flows;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.cost.Books;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Dag;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowVersion;
import dev.wakeline.collector.workflow.Workflow;
import dev.wakeline.collector.workflow.Workflows;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One flow, with a page of its executions.
 *
 * @param version the one whose nodes are shown
 * @param cost of those nodes' jobs in the period; null if YARN metered nothing for them
 * @param versions the latest first, and at most {@value #MAX_VERSIONS}
 */
public record FlowView(
    @JsonUnwrapped FlowSummary flow,
    int version,
    List<Member> nodes,
    @JsonUnwrapped Period period,
    @JsonUnwrapped Billing billing,
    @Nullable Cost cost,
    List<Version> versions,
    List<ExecutionSummary> items,
    @Nullable String next) {
  private static final int MAX_VERSIONS = 50;

  /** {@code lastState} is that in the last execution, and null if it was not reached. */
  public record Member(
      @JsonUnwrapped NodeView node, @Nullable String lastState, @Nullable Cost cost) {}

  /** {@code removed} marks the flow's removal, which has the number of the version before it. */
  public record Version(
      int number, Instant since, @Nullable String changedBy, boolean removed, String change) {}

  public static FlowView read(Parameters asked, Sql sql, Clock clock) {
    Workflow flow = new Names(sql, asked).flow();
    Workflows flows = new Workflows(sql);
    Executions executions = new Executions(sql);
    List<FlowVersion> versions = Lists.reverse(flows.versionsOf(flow));
    Optional<FlowVersion> shown = chosen(versions, asked.number("version", Integer.MAX_VALUE));
    Dag dag = shown.map(flows::dagOf).orElse(Dag.EMPTY);
    List<NodeView> nodes =
        dag.nodes().stream().map(NodeView.in(dag, flow.ref(), flow.cluster(), flows)).toList();

    Period period = Period.from(asked, sql, clock);
    Books books = Books.asBilled(sql, Tariff.read(sql));
    JobCosts costs =
        new JobCosts(
            books,
            period,
            Measure.ALL,
            nodes.stream().flatMap(node -> Stream.ofNullable(node.job())).toList());
    Map<String, String> lastStates = new HashMap<>();
    executions.latest(flow, 0, 1).stream()
        .flatMap(last -> executions.attemptsOf(last).values().stream())
        .forEach(
            attempt -> lastStates.put(attempt.path(), Ascii.toLowerCase(attempt.state().name())));
    Page<ExecutionSummary> page =
        Page.counted(Paging.from(asked), (offset, rows) -> executions.latest(flow, offset, rows))
            .map(ExecutionSummary::of);
    return new FlowView(
        FlowSummary.of(flow, executions, clock.instant()),
        shown.map(FlowVersion::number).orElse(0),
        nodes.stream()
            .map(
                node ->
                    new Member(
                        node,
                        lastStates.get(node.path()),
                        node.job() == null ? null : costs.of(node.job())))
            .toList(),
        period,
        books.tariff().billing(),
        costs.total(),
        versions.stream()
            .limit(MAX_VERSIONS)
            .map(
                it ->
                    new Version(
                        it.number(), it.since(), it.changedBy(), it.removed(), flows.changeIn(it)))
            .toList(),
        page.items(),
        page.next());
  }

  private static Optional<FlowVersion> chosen(
      List<FlowVersion> latestFirst, Optional<Integer> number) {
    Optional<FlowVersion> found =
        latestFirst.stream()
            .filter(it -> !it.removed() && number.orElse(it.number()) == it.number())
            .findFirst();
    if (found.isEmpty() && number.isPresent()) {
      throw Problem.notFound("The flow has no version " + number.get() + ".");
    }
    return found;
  }
}
