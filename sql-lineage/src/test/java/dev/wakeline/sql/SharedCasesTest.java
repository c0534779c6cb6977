package dev.wakeline.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.sql.Result.Destination;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The cases that the end-to-end tests run on Hive, with views seen through as the collector does.
 */
class SharedCasesTest {
  @TestFactory
  List<DynamicTest> everyHiveCaseHasItsLabelledLineage() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    ObjectMapper json = new ObjectMapper();
    for (String line : Warehouse.read(Warehouse.CASES.resolve("cases.jsonl")).lines().toList()) {
      JsonNode labelled = json.readTree(line);
      if (strings(labelled.get("engines")).contains("hive")) {
        tests.add(dynamicTest(labelled.get("id").asText(), () -> new Session().check(labelled)));
      }
    }
    assertThat(tests).hasSizeGreaterThanOrEqualTo(67);
    return tests;
  }

  private static Set<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
  }

  private static final class Session {
    private final Warehouse warehouse = new Warehouse();
    private final Map<TableName, Result> views = new HashMap<>();
    private String database = "default";

    void check(JsonNode labelled) {
      labelled.get("setup").forEach(statement -> setUp(statement.asText()));
      Set<String> inputs = new HashSet<>();
      Map<String, Set<String>> columns = new HashMap<>();
      for (Result result : results(labelled.get("sql").asText())) {
        baseTables(result).forEach(inputs::add);
        for (Result.Column column : result.columns()) {
          columns.put(
              name(result) + "." + column.name(), baseColumns(column).collect(Collectors.toSet()));
        }
      }
      Map<String, Set<String>> expected = new HashMap<>();
      labelled
          .get("columns")
          .properties()
          .forEach(column -> expected.put(column.getKey(), strings(column.getValue())));
      assertThat(columns).isEqualTo(expected);
      assertThat(inputs).isEqualTo(strings(labelled.get("inputs")));
    }

    private void setUp(String statement) {
      if (statement.startsWith("USE ")) {
        database = statement.substring("USE ".length());
      } else if (statement.matches("(?s)(CREATE|ALTER) VIEW .*")) {
        Result view = results(statement).get(0);
        views.put(name(view), view);
        List<TableSchema.Field> fields =
            view.columns().stream()
                .map(column -> new TableSchema.Field(column.name(), "string"))
                .toList();
        warehouse.put(name(view), new TableSchema.Known(fields, List.of()));
      } else {
        warehouse.create(statement);
      }
    }

    private List<Result> results(String sql) {
      Resolution resolution = warehouse.resolve(Dialect.HIVE, database, Map.of(), sql);
      assertThat(resolution).isInstanceOf(Resolution.Resolved.class);
      return ((Resolution.Resolved) resolution).results();
    }

    private static TableName name(Result result) {
      return ((Destination.Table) result.destination()).name();
    }

    private Stream<String> baseTables(Result result) {
      return result.tables().stream()
          .flatMap(
              table ->
                  views.containsKey(table)
                      ? baseTables(views.get(table))
                      : Stream.of(table.toString()));
    }

    private Stream<String> baseColumns(Result.Column column) {
      return column.sources().stream()
          .flatMap(
              source ->
                  views.containsKey(source.table())
                      ? views.get(source.table()).columns().stream()
                          .filter(own -> own.name().equals(source.column()))
                          .flatMap(this::baseColumns)
                      : Stream.of(source.table() + "." + source.column()));
    }
  }
}
