package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A graph of datasets, or a column's trace, in the language of Graphviz. */
final class DotGraph {
  private static final Set<String> SOLID_STATES = Set.of("current", "periodic");

  private DotGraph() {}

  static List<String> linesOf(JsonNode graph) {
    List<String> lines =
        new ArrayList<>(List.of("digraph lineage {", "  rankdir=LR;", "  node [shape=box];"));
    if (graph.path("truncated").asBoolean()) {
      lines.add("  label=\"Cut at the limit. Raise --limit.\";");
    }
    graph.path("nodes").forEach(node -> lines.add(lineOfNode(node)));
    graph.path("edges").forEach(edge -> lines.add(lineOfEdge(edge)));
    lines.add("}");
    return lines;
  }

  private static String lineOfNode(JsonNode node) {
    String name = DatasetNames.typed(node.path("urn").asText());
    String label = node.has("column") ? name + "." + node.path("column").asText() : name;
    return "  %s [label=%s];".formatted(quoted(node.path("id").asText()), quoted(label));
  }

  private static String lineOfEdge(JsonNode edge) {
    String state = edge.path("state").asText("current");
    return "  %s -> %s%s;"
        .formatted(
            quoted(edge.path("fromId").asText()),
            quoted(edge.path("toId").asText()),
            SOLID_STATES.contains(state) ? "" : " [style=dashed, label=" + quoted(state) + "]");
  }

  /** Graphviz reads entities in a label too. */
  private static String quoted(String text) {
    return '"'
        + Text.line(text).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;")
        + '"';
  }
}
