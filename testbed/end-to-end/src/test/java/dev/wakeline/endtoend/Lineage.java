package dev.wakeline.endtoend;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.testbed.CatalogApi;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lineage as the API gives it, with the tables of the default cluster named as db.table. */
final class Lineage {
  static final String HIVE = "hive://default/";

  private static final String DEEP = "9";

  private final CatalogApi api;

  Lineage(LocalCollector collector) {
    api = collector.api();
  }

  /** The runs that put rows into a dataset, the newest first. */
  List<JsonNode> writesTo(String dataset) {
    return api.list("runs", "output", urn(dataset)).stream()
        .filter(run -> RunView.writesRows(output(run, dataset).get("mode").asText()))
        .toList();
  }

  /** Waits until exactly one run has written the dataset, and has succeeded. */
  JsonNode awaitOnlyWriteTo(String dataset) {
    await()
        .atMost(DrilledEngine.PATIENCE)
        .ignoreException(IllegalStateException.class)
        .untilAsserted(
            () ->
                assertThat(writesTo(dataset))
                    .extracting(run -> run.get("status").asText())
                    .containsExactly("succeeded"));
    return writesTo(dataset).get(0);
  }

  static JsonNode output(JsonNode run, String dataset) {
    return run.get("outputs")
        .valueStream()
        .filter(output -> name(output.get("urn")).equals(dataset))
        .findFirst()
        .orElseThrow();
  }

  static List<String> inputs(JsonNode run) {
    return run.get("inputs").valueStream().map(input -> name(input.get("urn"))).toList();
  }

  /** Each column's direct sources, sorted; "unknown" stands alone where they are not known. */
  static Map<String, List<String>> sources(JsonNode output) {
    Map<String, List<String>> sources = new TreeMap<>();
    for (JsonNode column : output.get("columns")) {
      JsonNode known = column.get("sources");
      sources.put(
          column.get("name").asText(),
          known.isNull()
              ? List.of("unknown")
              : known.valueStream().map(Lineage::columnName).sorted().toList());
    }
    return sources;
  }

  static Set<String> indirectSources(JsonNode output) {
    return output
        .get("clauses")
        .valueStream()
        .flatMap(clause -> clause.get("sources").valueStream())
        .map(Lineage::columnName)
        .collect(toSet());
  }

  /** Every current edge upstream, as "from > to". */
  List<String> edgesInto(String dataset) {
    return api.get("lineage", "urn", urn(dataset), "direction", "up", "depth", DEEP)
        .get("edges")
        .valueStream()
        .map(edge -> name(edge.get("from")) + " > " + name(edge.get("to")))
        .toList();
  }

  /** Follows a column's trace upstream through views, as far as the first tables. */
  Set<String> trace(String dataset, String column) {
    JsonNode edges =
        api.get("lineage", "urn", urn(dataset), "column", column, "direction", "up", "depth", DEEP)
            .get("edges");
    assertThat(edges.valueStream().map(edge -> end(edge, "from") + " > " + end(edge, "to")))
        .doesNotHaveDuplicates();
    return follow(edges, dataset + "." + column).collect(toSet());
  }

  private Stream<String> follow(JsonNode edges, String column) {
    return edges
        .valueStream()
        .filter(edge -> end(edge, "to").equals(column))
        .flatMap(
            edge ->
                isView(name(edge.get("from")))
                    ? follow(edges, end(edge, "from"))
                    : Stream.of(end(edge, "from")));
  }

  JsonNode dataset(String dataset) {
    return api.get("dataset", "urn", urn(dataset));
  }

  /** The names of all that the catalog holds. */
  List<String> datasets() {
    return api.list("search").stream().map(hit -> name(hit.get("urn"))).toList();
  }

  boolean isView(String dataset) {
    return dataset(dataset).get("type").asText().equals("view");
  }

  private static String end(JsonNode edge, String side) {
    return name(edge.get(side)) + "." + edge.get(side + "Column").asText();
  }

  private static String columnName(JsonNode source) {
    return name(source.get("urn")) + "." + source.get("column").asText();
  }

  private static String urn(String dataset) {
    return dataset.contains("://") ? dataset : HIVE + dataset;
  }

  static String name(JsonNode urn) {
    return urn.asText().replace(HIVE, "");
  }
}
