package dev.wakeline.collector.flows;

import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.Workflow;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flow as lists show it.
 *
 * @param since when its definition took effect, or when it was removed
 * @param embedded whether it is there only to be a sub-flow of others
 */
public record FlowSummary(
    String name,
    String scheduler,
    @Nullable String project,
    String flow,
    String cluster,
    Instant since,
    boolean embedded,
    boolean removed,
    List<String> owners,
    List<String> contacts,
    List<Workflow.Schedule> schedules,
    @Nullable Instant nextRunAt,
    @Nullable ExecutionSummary lastExecution,
    @Nullable String link) {

  static FlowSummary of(Workflow flow, Executions executions, Instant now) {
    return new FlowSummary(
        flow.ref().name(),
        flow.ref().scheduler(),
        flow.ref().project(),
        flow.ref().flow(),
        flow.cluster(),
        flow.since(),
        flow.embedded(),
        flow.removed(),
        flow.owners(),
        flow.contacts(),
        flow.schedules(),
        flow.nextRunAfter(now).orElse(null),
        executions.latest(flow, 0, 1).stream().findFirst().map(ExecutionSummary::of).orElse(null),
        flow.link());
  }
}
