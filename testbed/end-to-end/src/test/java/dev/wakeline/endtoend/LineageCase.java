package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import dev.wakeline.testbed.HiveEngine;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A line of one of the files of cases under lineage/, which their README explains. */
@JsonIgnoreProperties("trap")
record LineageCase(
    String id,
    List<String> engines,
    List<String> setup,
    String sql,
    List<String> inputs,
    List<String> outputs,
    Map<String, List<String>> columns,
    Map<String, Long> rows,
    @Nullable List<String> indirect,
    @Nullable List<String> edges) {

  /**
   * What Hive 4.0.1 needs to run window-3 and, on Tez, to materialize a CTE, which fails on
   * MapReduce.
   */
  static Map<String, String> settings(HiveEngine engine) {
    return Map.of(
        "hive.vectorized.execution.ptf.enabled",
        "false",
        "hive.optimize.cte.materialize.full.aggregate.only",
        Boolean.toString(engine != HiveEngine.HIVE_4_TEZ));
  }

  static List<LineageCase> forEngine(String engine) throws IOException {
    return new ObjectMapper()
            .readerFor(LineageCase.class)
            .<LineageCase>readValues(text("cases.jsonl") + text("more-cases.jsonl"))
            .readAll()
            .stream()
            .filter(lineageCase -> lineageCase.engines().contains(engine))
            .toList();
  }

  /** The columns of one output, each with its sources sorted. */
  Map<String, List<String>> sourcesOf(String table) {
    Map<String, List<String>> sources = new TreeMap<>();
    columns.forEach(
        (column, direct) -> {
          if (column.startsWith(table + ".")) {
            sources.put(column.substring(table.length() + 1), direct.stream().sorted().toList());
          }
        });
    return sources;
  }

  /** Whether the set-up gives an output sources of its own, which a trace then finds as well. */
  boolean isFilledBeforehand() {
    return setup.stream()
        .anyMatch(sql -> sql.matches("(?s)INSERT (INTO|OVERWRITE)( TABLE)? `out`.* SELECT .*"));
  }

  /** Creates and fills the tables that the cases read. */
  static String baseTablesScript() throws IOException {
    return text("schema.sql") + text("data.sql");
  }

  private static String text(String file) throws IOException {
    return Resources.toString(Resources.getResource("lineage/" + file), UTF_8);
  }

  @Override
  public String toString() {
    return id;
  }
}
