package dev.wakeline.collector.workflow;

import dev.wakeline.events.FlowNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job or a sub-flow.
 *
 * @param path its name, after those of the sub-flows that hold it
 * @param subFlow the flow that it runs, empty if that is not known; null for a job
 * @param dependsOn the paths of the nodes beside it that it waits for
 */
public record Node(
    String path,
    @Nullable String parent,
    String type,
    @Nullable String subFlow,
    List<String> dependsOn) {
  static Node of(FlowNode node) {
    return new Node(
        node.getPath(),
        node.getParent().orElse(null),
        node.getType(),
        node.getSubFlow().orElse(null),
        node.getDependsOn().stream().distinct().sorted().toList());
  }

  public String name() {
    return parent != null && path.startsWith(parent + ":")
        ? path.substring(parent.length() + 1)
        : path;
  }
}
