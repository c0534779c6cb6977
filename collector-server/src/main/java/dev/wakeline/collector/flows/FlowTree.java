package dev.wakeline.collector.flows;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Dag;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRef;
import dev.wakeline.collector.workflow.Node;
import dev.wakeline.collector.workflow.Workflows;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The projects, and a page of their flows with the sub-flows and jobs in each. */
public record FlowTree(
    List<Workflows.Project> projects, List<Branch> items, @Nullable String next) {
  private static final int MAX_NODES = 100;

  /** If the text is not in the flow's own name, its nodes are those that lead to the text. */
  public record Branch(@JsonUnwrapped FlowSummary flow, List<NodeView> nodes, int nodeCount) {}

  public static FlowTree read(Parameters asked, Sql sql, Clock clock) {
    Workflows flows = new Workflows(sql);
    Executions executions = new Executions(sql);
    Paging paging = Paging.from(asked);
    String text = Ascii.toLowerCase(asked.optional("q").orElse(""));
    List<Workflows.Project> projects = flows.projects();
    String project = new Names(sql, asked).project(projects).orElse(null);
    Page<Branch> page =
        Page.counted(paging, (offset, rows) -> flows.matching(project, text, offset, rows))
            .map(
                flow -> {
                  Dag dag = flows.dagOf(flow);
                  return new Branch(
                      FlowSummary.of(flow, executions, clock.instant()),
                      leadingTo(text, dag, flow.ref()).stream()
                          .limit(MAX_NODES)
                          .map(NodeView.in(dag, flow.ref(), flow.cluster(), flows))
                          .toList(),
                      dag.nodes().size());
                });
    return new FlowTree(projects, page.items(), page.next());
  }

  private static List<Node> leadingTo(String text, Dag dag, FlowRef flow) {
    Set<String> holders = new HashSet<>();
    Deque<Node> kept = new ArrayDeque<>();
    for (Node node : Lists.reverse(dag.nodes())) {
      if (holders.contains(node.path())
          || Ascii.toLowerCase(flow.jobName(node.path())).contains(text)) {
        kept.addFirst(node);
        Optional.ofNullable(node.parent()).ifPresent(holders::add);
      }
    }
    return List.copyOf(kept);
  }
}
