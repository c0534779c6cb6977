package dev.wakeline.collector.flows;

import dev.wakeline.collector.workflow.Dag;
import dev.wakeline.collector.workflow.FlowRef;
import dev.wakeline.collector.workflow.Node;
import dev.wakeline.collector.workflow.Workflows;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A job or a sub-flow, in a list where each follows the sub-flow that holds it.
 *
 * @param job its name as its runs have it; null for a sub-flow
 * @param depth how many sub-flows hold it
 * @param subFlow the name of the flow that it runs, if Wakeline knows that one
 */
public record NodeView(
    String path,
    String name,
    @Nullable String job,
    int depth,
    String type,
    @Nullable String subFlow,
    List<String> dependsOn) {

  /** Makes the views of one flow's nodes. */
  static Function<Node, NodeView> in(Dag dag, FlowRef flow, String cluster, Workflows flows) {
    return node ->
        new NodeView(
            node.path(),
            node.name(),
            node.subFlow() == null ? flow.jobName(node.path()) : null,
            dag.depthOf(node),
            node.type(),
            Optional.ofNullable(node.subFlow())
                .flatMap(name -> flows.find(flow.sibling(name), cluster))
                .map(found -> found.ref().name())
                .orElse(null),
            node.dependsOn());
  }
}
