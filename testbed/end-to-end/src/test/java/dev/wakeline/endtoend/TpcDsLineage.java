package dev.wakeline.endtoend;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SourceColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One side's answer for one query. Each source is db.table.column.
 *
 * @param direct the sources of each column, by position
 * @param unknown why the answer is missing or not whole; else null
 */
record TpcDsLineage(List<Set<String>> direct, Set<String> indirect, @Nullable String unknown) {
  static TpcDsLineage unknown(String reason) {
    return new TpcDsLineage(List.of(), Set.of(), reason);
  }

  /** From a run of the API. */
  static TpcDsLineage of(JsonNode run) {
    JsonNode output = run.at("/outputs/0");
    List<JsonNode> sources =
        output.get("columns").valueStream().map(c -> c.get("sources")).toList();
    if (sources.isEmpty()
        || sources.stream().anyMatch(JsonNode::isNull)
        || output.hasNonNull("columnsUnknown")) {
      return unknown("the listener's columns are unknown: " + output.get("columnsUnknown"));
    }
    return new TpcDsLineage(
        sources.stream().map(list -> reported(list.valueStream())).toList(),
        reported(output.get("clauses").valueStream().flatMap(c -> c.get("sources").valueStream())),
        null);
  }

  static TpcDsLineage of(Resolution resolution) {
    if (!(resolution instanceof Resolution.Resolved resolved)) {
      return unknown("the resolver answers " + resolution);
    }
    Result result = resolved.results().get(0);
    if (result.columns().stream().anyMatch(column -> column.sources() == null)) {
      return unknown("the resolver's columns are unknown");
    }
    return new TpcDsLineage(
        result.columns().stream().map(column -> resolved(column.sources().stream())).toList(),
        resolved(result.clauses().stream().flatMap(clause -> clause.sources().stream())),
        null);
  }

  List<String> directDifferences(TpcDsLineage resolver) {
    if (unknown != null || resolver.unknown != null) {
      return List.of(unknown != null ? unknown : resolver.unknown);
    }
    if (direct.size() != resolver.direct.size()) {
      return List.of(direct.size() + " columns in Spark, and " + resolver.direct.size());
    }
    List<String> differences = new ArrayList<>();
    for (int column = 0; column < direct.size(); column++) {
      differences.addAll(
          difference("column " + (column + 1), direct.get(column), resolver.direct.get(column)));
    }
    return differences;
  }

  List<String> indirectDifferences(TpcDsLineage resolver) {
    return unknown != null || resolver.unknown != null
        ? directDifferences(resolver)
        : difference("clauses", indirect, resolver.indirect);
  }

  private static List<String> difference(String place, Set<String> spark, Set<String> resolver) {
    return spark.equals(resolver)
        ? List.of()
        : List.of(
            "%s: only the listener has %s, and only the resolver %s"
                .formatted(
                    place, Sets.difference(spark, resolver), Sets.difference(resolver, spark)));
  }

  private static Set<String> reported(Stream<JsonNode> sources) {
    return sources
        .map(source -> source.get("urn").asText() + "." + source.get("column").asText())
        .map(name -> name.replace(TpcDsIT.HIVE, ""))
        .collect(toCollection(TreeSet::new));
  }

  private static Set<String> resolved(Stream<SourceColumn> sources) {
    return sources
        .map(source -> source.table() + "." + source.column())
        .collect(toCollection(TreeSet::new));
  }
}
