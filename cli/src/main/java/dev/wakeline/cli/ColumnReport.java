package dev.wakeline.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Prints the trace of one column, the nearest hops first. */
final class ColumnReport {
  private final JsonNode trace;
  private final PrintWriter out;
  private final Map<String, JsonNode> nodes;

  ColumnReport(JsonNode trace, PrintWriter out) {
    this.trace = trace;
    this.out = out;
    this.nodes = Maps.uniqueIndex(trace.path("nodes"), node -> node.path("id").asText());
  }

  void print() {
    out.println(Text.line(Cells.column(trace.path("nodes").path(0))));
    if (Stream.of("hops", "indirectUses", "gaps").allMatch(list -> trace.path(list).isEmpty())) {
      out.println("No captured job leads that way from it.");
    }
    hops("Where it comes from", "up");
    hops("Where it goes", "down");
    Table uses = Table.indented();
    for (JsonNode use : trace.path("indirectUses")) {
      uses.row(
          column(use.path("fromId")),
          use.path("kind").asText() + " for " + dataset(use) + caveat(use),
          Cells.optional(use.path("expression")));
    }
    uses.printUnder("Where it filters, joins, groups or sorts", out);
    if (trace.path("truncated").asBoolean()) {
      out.println("The trace is cut at " + Text.count(nodes.size(), "column") + ". Raise --limit.");
    }
    if (nodes.values().stream().anyMatch(node -> node.path("beyondDepth").asBoolean())) {
      out.println("The trace ended at its depth. Raise --depth to look further.");
    }
  }

  private void hops(String heading, String direction) {
    Table table = Table.indented();
    for (JsonNode hop : going(direction, "hops")) {
      table.row(column(hop.path("toId")), "=", Cells.text(hop.path("expression")));
      table.row("", "from", Cells.columns(hop.path("sources")) + caveat(hop));
    }
    for (JsonNode gap : going(direction, "gaps")) {
      String near = column(gap.path("nodeId"));
      boolean up = direction.equals("up");
      table.row(up ? near : dataset(gap), "=", "unknown: " + gap.path("reason").asText());
      table.row("", "from", up ? reads(gap) : "perhaps " + near);
    }
    table.printUnder(heading, out);
  }

  private static String caveat(JsonNode finding) {
    JsonNode evidence = finding.path("evidence");
    if (evidence.hasNonNull("note")) {
      return " (" + evidence.path("state").asText() + ". " + evidence.get("note").asText() + ")";
    }
    return evidence.at("/job/kind").asText().equals("declared") ? " (declared)" : "";
  }

  private static String reads(JsonNode gap) {
    String datasets = names(gap.path("reads"));
    String origins = names(gap.path("filledFrom"));
    return datasets.isEmpty()
        ? Cells.UNKNOWN
        : "somewhere in " + datasets + (origins.isEmpty() ? "" : ", filled from " + origins);
  }

  private static String names(JsonNode urns) {
    return Cells.list(urns, urn -> DatasetNames.typed(urn.asText()));
  }

  private List<JsonNode> going(String direction, String list) {
    return trace
        .path(list)
        .valueStream()
        .filter(item -> item.path("direction").asText().equals(direction))
        .toList();
  }

  private String column(JsonNode id) {
    JsonNode node = requireNonNull(nodes.get(id.asText()));
    String labels = node.path("sensitive").asText();
    return Cells.column(node)
        + (node.path("missing").asBoolean() ? " (not in its schema)" : "")
        + (labels.isEmpty() ? "" : " [" + labels + "]");
  }

  private static String dataset(JsonNode item) {
    return DatasetNames.typed(item.path("urn").asText());
  }
}
