package dev.wakeline.testbed;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** A line of lineage/cases.jsonl, which the README beside it explains. */
@JsonIgnoreProperties("trap")
public record LineageCase(
    String id,
    List<String> engines,
    List<String> setup,
    String sql,
    List<String> inputs,
    List<String> outputs,
    Map<String, List<String>> columns,
    Map<String, Long> rows) {

  /**
   * What Hive 4.0.1 needs to run window-3 and, on Tez, to materialize a CTE, which fails on
   * MapReduce.
   */
  public static Map<String, String> settings(HiveEngine engine) {
    return Map.of(
        "hive.vectorized.execution.ptf.enabled",
        "false",
        "hive.optimize.cte.materialize.full.aggregate.only",
        Boolean.toString(engine != HiveEngine.HIVE_4_TEZ));
  }

  public static List<LineageCase> forEngine(String engine) {
    try {
      return new ObjectMapper()
              .readerFor(LineageCase.class)
              .<LineageCase>readValues(Resources.text("lineage/cases.jsonl"))
              .readAll()
              .stream()
              .filter(lineageCase -> lineageCase.engines().contains(engine))
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Creates and fills the tables that the cases read. */
  public static String baseTablesScript() {
    return Resources.text("lineage/schema.sql") + Resources.text("lineage/data.sql");
  }

  @Override
  public String toString() {
    return id;
  }
}
