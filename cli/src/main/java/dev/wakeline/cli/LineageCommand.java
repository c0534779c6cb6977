package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "lineage",
    description = "Show what feeds a dataset or a column, and what it feeds.")
final class LineageCommand extends QueryCommand {
  @Parameters(paramLabel = "DATASET", description = DatasetNames.HELP)
  private String name = "";

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "Trace this column, with its expressions.")
  private String column = "";

  @Option(names = "--direction", paramLabel = "up|down|both", description = "Default: both.")
  private String direction = "both";

  @Option(names = "--depth", paramLabel = "N", description = "How many hops. Default: 3.")
  private int depth = 3;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "How many datasets or columns. Default: 500.")
  private int limit = 500;

  @Option(
      names = "--past",
      description = "Include edges that are stale, one-off, attempted, backfilled or ended.")
  private boolean past;

  @Option(
      names = "--as-of",
      paramLabel = "WHEN",
      description = "The edges of a past date (its end, in UTC) or ISO time.")
  private String asOf = "";

  @Option(names = "--csv", paramLabel = "FILE", description = "Also save it, for a spreadsheet.")
  private @Nullable Path csv;

  @Option(names = "--dot", description = "Print it for Graphviz, as in: --dot | dot -Tsvg.")
  private boolean dot;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question =
        Map.of(
            "urn",
            urnOf(name),
            "column",
            column,
            "direction",
            direction,
            "depth",
            Integer.toString(depth),
            "limit",
            Integer.toString(limit),
            "past",
            Boolean.toString(past),
            "asOf",
            asOf);
    if (csv != null) {
      api.saveCsv("lineage", question, csv);
    }
    return api.get("lineage", question);
  }

  @Override
  void show(JsonNode answer) {
    if (dot) {
      DotGraph.linesOf(answer).forEach(out()::println);
    } else if (column.isBlank()) {
      showGraph(answer);
    } else {
      new ColumnReport(answer, out()).print();
    }
  }

  private static Table notes(JsonNode graph) {
    Table notes = Table.indented();
    for (JsonNode edge : graph.path("edges")) {
      notes.fact(
          DatasetNames.typed(edge.path("from").asText())
              + " > "
              + DatasetNames.typed(edge.path("to").asText()),
          edge.path("note").asText(""));
    }
    return notes;
  }

  /** Lists the edges in the order that data flows. */
  private void showGraph(JsonNode graph) {
    Map<String, Integer> depths = new HashMap<>();
    for (JsonNode node : graph.path("nodes")) {
      depths.put(node.path("id").asText(), node.path("depth").asInt());
    }
    Table table = Table.headed("FROM", "TO", "STATE", "LAST SEEN");
    Streams.stream(graph.path("edges"))
        .sorted(Comparator.comparing(edge -> depths.getOrDefault(edge.path("fromId").asText(), 0)))
        .forEach(
            edge ->
                table.row(
                    edge.path("from").asText(),
                    edge.path("to").asText(),
                    Cells.text(edge.path("state")),
                    edge.path("declared").asBoolean()
                        ? "declared only"
                        : Cells.time(edge.path("lastSeen"))));
    int hidden = graph.path("hidden").asInt();
    boolean cut = graph.path("truncated").asBoolean();
    if (!graph.path("edges").isEmpty()) {
      table.print(out());
      notes(graph).printUnder("Why", out());
    } else if (!cut && hidden == 0) {
      out().println("No captured edge leads that way from " + Text.line(urnOf(name)) + ".");
    }
    if (hidden > 0) {
      out()
          .println(
              "Not shown: "
                  + Text.count(hidden, "edge")
                  + " of jobs that are stale, ran only once, or were removed. Add --past.");
    }
    if (cut) {
      out()
          .println(
              "The graph is cut at " + Text.count(depths.size(), "dataset") + ". Raise --limit.");
    }
    if (graph.path("nodes").valueStream().anyMatch(node -> node.path("beyondDepth").asInt() > 0)) {
      out()
          .println(
              "The walk ended at " + Text.count(depth, "hop") + ". Raise --depth to look further.");
    }
  }
}
