package dev.wakeline.demo;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.testbed.CatalogApi;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/** Prints what the catalog holds. All of it is read back from the collector's API. */
final class Findings {
  /** Three hooks, the agent in three imports and an export, and five that pull. */
  private static final int SOURCES = 12;

  private final CatalogApi catalog;
  private final PrintStream out;

  Findings(CatalogApi catalog, PrintStream out) {
    this.catalog = catalog;
    this.out = out;
  }

  void print() {
    List<JsonNode> runs = Lists.reverse(catalog.list("runs"));
    long failed = runs.stream().filter(run -> text(run, "status").equals("failed")).count();
    checkThatAllArrived();
    out.printf("%nWakeline captured %d runs, of which %d failed.%n", runs.size(), failed);

    List<JsonNode> datasets = catalog.list("search");
    section("Tables, views and paths", datasets.stream().map(this::datasetRow).toList());
    section("Edges", datasets.stream().flatMap(this::edgeRows).toList());
    section("Scheduled jobs, and the engines of their runs", jobRows(runs));
    section("Rows written", runs.stream().flatMap(Findings::writeRows).toList());
  }

  /** Waits for it, since the collector may still be expecting a second report of the change. */
  @CanIgnoreReturnValue
  long alertOn(String table) throws InterruptedException {
    for (int tries = 0; tries < 600; tries++) {
      JsonNode alerts = catalog.get("alerts", "urn", "hive://default/" + table).path("items");
      if (!alerts.isEmpty()) {
        return alerts.get(0).path("id").asLong();
      }
      Thread.sleep(100);
    }
    throw new IllegalStateException(table + " raised no alert.");
  }

  /** The engines have exited by now, and each sends what it holds before it does. */
  private void checkThatAllArrived() {
    List<JsonNode> sources = catalog.list("sources");
    boolean whole =
        sources.stream()
            .allMatch(
                source -> text(source, "state").equals("stopped") && source.path("gaps").isEmpty());
    if (sources.size() < SOURCES || !whole) {
      throw new IllegalStateException("Not all events reached the collector: " + sources);
    }
  }

  private List<String> datasetRow(JsonNode hit) {
    int columns = catalog.get("dataset", "urn", text(hit, "urn")).path("columns").size();
    return List.of(
        text(hit, "type") + (columns == 0 ? "" : ", " + columns + " columns"), text(hit, "urn"));
  }

  private Stream<List<String>> edgeRows(JsonNode hit) {
    return catalog
        .get("lineage", "urn", text(hit, "urn"), "direction", "down", "depth", "1")
        .path("edges")
        .valueStream()
        .map(edge -> List.of(text(edge, "from") + " -> " + text(edge, "to")));
  }

  private static List<List<String>> jobRows(List<JsonNode> runs) {
    return runs.stream()
        .filter(run -> run.hasNonNull("schedulerJob"))
        .map(run -> List.of(text(run, "job"), text(run, "engine")))
        .distinct()
        .toList();
  }

  /** LOAD, which reads no rows, and renames have no count. */
  private static Stream<List<String>> writeRows(JsonNode run) {
    return run.path("outputs")
        .valueStream()
        .filter(output -> output.path("rows").isNumber())
        .map(
            output ->
                List.of(
                    Strings.padStart(text(output, "rows"), 5, ' '),
                    text(output, "urn")
                        + output
                            .path("partitions")
                            .valueStream()
                            .map(name -> "  " + name.asText())
                            .collect(joining())));
  }

  /** Pads every cell but a row's last. */
  private void section(String title, List<List<String>> rows) {
    out.printf("%n%s (%d)%n", title, rows.size());
    int width = rows.stream().mapToInt(row -> row.get(0).length()).max().orElse(0);
    for (List<String> row : rows) {
      out.println(
          "  "
              + (row.size() == 1
                  ? row.get(0)
                  : Strings.padEnd(row.get(0), width + 2, ' ') + row.get(1)));
    }
  }

  private static String text(JsonNode object, String field) {
    return object.path(field).asText();
  }
}
