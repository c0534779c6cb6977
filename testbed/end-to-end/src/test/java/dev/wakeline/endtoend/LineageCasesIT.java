package dev.wakeline.endtoend;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every Hive case, and holds the API's answers against its inputs, outputs and rows. */
class LineageCasesIT {
  private static final String HIVE = "hive://default/";

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> inputsOutputsAndRowsAreRightOnMapReduce() throws IOException {
    return cases(HiveEngine.HIVE_4_MR);
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> inputsOutputsAndRowsAreRightOnTez() throws IOException {
    return cases(HiveEngine.HIVE_4_TEZ);
  }

  private Stream<DynamicTest> cases(HiveEngine engine) throws IOException {
    List<LineageCase> cases = LineageCase.forEngine("hive");
    LocalCollector collector = new LocalCollector(folder.resolve("data"));
    try (HiveProcess hive =
        HiveProcess.start(collector.watch(new HiveSetup(engine, folder.resolve("hive"))))) {
      try (HiveSession session = hive.openSession("etl")) {
        session.runScript(LineageCase.baseTablesScript());
      }
      for (LineageCase lineageCase : cases) {
        try (HiveSession session = hive.openSession("etl", LineageCase.settings(engine))) {
          lineageCase.setup().forEach(session::run);
          session.run(lineageCase.sql());
        }
      }
    }
    return cases.stream()
        .map(expected -> dynamicTest(expected.id(), () -> check(expected, collector.api())))
        .onClose(collector::close);
  }

  private static void check(LineageCase expected, CatalogApi api) {
    for (String output : expected.outputs()) {
      JsonNode run = api.list("runs", "output", HIVE + output).get(0);

      assertThat(run.get("statement").asText()).isEqualTo(expected.sql());
      assertThat(run.get("status").asText()).isEqualTo("succeeded");
      assertThat(run.get("partialReasons")).isEmpty();
      assertThat(baseTables(run.get("inputs"), api))
          .containsExactlyInAnyOrderElementsOf(expected.inputs());
      assertThat(
              run.get("outputs")
                  .valueStream()
                  .collect(toMap(LineageCasesIT::name, written -> written.get("rows").asText())))
          .isEqualTo(Maps.transformValues(expected.rows(), String::valueOf));
      assertThat(api.get("dataset", "urn", HIVE + output).get("columns").findValuesAsText("name"))
          .containsExactlyInAnyOrderElementsOf(columnsOf(output, expected));
      assertThat(
              baseTables(
                  api.get("lineage", "urn", HIVE + output, "direction", "up", "depth", "9")
                      .get("nodes"),
                  api))
          .containsAll(expected.inputs());
    }
  }

  private static List<String> baseTables(JsonNode datasets, CatalogApi api) {
    return datasets
        .valueStream()
        .filter(
            dataset ->
                !api.get("dataset", "urn", dataset.get("urn").asText())
                    .get("type")
                    .asText()
                    .equals("view"))
        .map(LineageCasesIT::name)
        .toList();
  }

  private static List<String> columnsOf(String table, LineageCase expected) {
    return expected.columns().keySet().stream()
        .filter(column -> column.startsWith(table + "."))
        .map(column -> column.substring(table.length() + 1))
        .toList();
  }

  private static String name(JsonNode dataset) {
    return dataset.get("urn").asText().replace(HIVE, "");
  }
}
