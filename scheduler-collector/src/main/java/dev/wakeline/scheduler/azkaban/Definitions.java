package dev.wakeline.scheduler.azkaban;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import azkaban.flow.Edge;
import azkaban.flow.Flow;
import azkaban.flow.Node;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.FlowNode;
import dev.wakeline.scheduler.sending.Unreadable;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** The flows of one version of a project. */
final class Definitions {
  private static final int MAX_CONTACTS = 100;

  private final SortedSet<String> names = new TreeSet<>();
  private final Map<String, Flow> flows = new HashMap<>();
  private final Map<String, Unreadable> unreadable = new HashMap<>();
  private final Set<String> subFlows = new HashSet<>();

  Definitions(Tables tables, int project, int version) throws SQLException {
    names.addAll(
        tables.list(
            "SELECT flow_id, "
                + StoredJson.columns("encoding_type", "json")
                + " FROM project_flows WHERE project_id = ? AND version = ?",
            row -> add(row.getString(1), new StoredJson(row)),
            project,
            version));
  }

  /** Those that cannot be read too. */
  SortedSet<String> names() {
    return names;
  }

  /** With those of its sub-flows, as an execution would have them. */
  List<FlowNode> nodes(String flow) throws Unreadable {
    Unreadable why = unreadable.get(flow);
    if (why != null) {
      throw why;
    }
    Nodes nodes = new Nodes();
    expand(flow, List.of(), nodes);
    return nodes.sorted();
  }

  boolean isSubFlow(String flow) {
    return subFlows.contains(flow);
  }

  List<String> contacts(String flow) {
    List<?> addresses = requireNonNull(flows.get(flow)).getFailureEmails();
    return addresses == null
        ? List.of()
        : addresses.stream()
            .map(address -> JobSettings.name(String.valueOf(address).strip()))
            .filter(address -> !address.isEmpty())
            .distinct()
            .sorted()
            .limit(MAX_CONTACTS)
            .toList();
  }

  private String add(String name, StoredJson stored) {
    try {
      Flow flow = stored.decode(Definitions::model);
      flows.put(name, flow);
      flow.getNodes().stream()
          .filter(Definitions::runsAFlow)
          .forEach(node -> subFlows.add(node.getEmbeddedFlowId()));
    } catch (Unreadable e) {
      unreadable.put(name, e);
    }
    return name;
  }

  private static Flow model(ObjectNode json) {
    json.remove("metadata");
    for (JsonNode node : json.required("nodes")) {
      // Reading it would load Azkaban's logging, and its libraries for time.
      ((ObjectNode) node).remove("layout");
      requireNonNull(node.path("id").textValue());
    }
    return Flow.flowFromObject(StoredJson.plain(json));
  }

  private void expand(String name, List<String> holders, Nodes nodes) throws Unreadable {
    Flow flow = flows.get(name);
    if (flow == null) {
      throw new Unreadable("one of its sub-flows is missing or damaged");
    }
    for (Node node : flow.getNodes()) {
      Set<Edge> edges = requireNonNullElse(flow.getInEdges(node.getId()), Set.of());
      List<String> earlier =
          edges.stream().map(Edge::getSourceId).filter(id -> flow.getNode(id) != null).toList();
      List<String> path =
          nodes.add(
              holders,
              node.getId(),
              node.getType(),
              runsAFlow(node) ? node.getEmbeddedFlowId() : null,
              earlier);
      if (runsAFlow(node)) {
        expand(node.getEmbeddedFlowId(), path, nodes);
      }
    }
  }

  private static boolean runsAFlow(Node node) {
    return "flow".equals(node.getType());
  }
}
