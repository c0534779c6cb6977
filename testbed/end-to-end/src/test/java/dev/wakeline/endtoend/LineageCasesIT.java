package dev.wakeline.endtoend;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import dev.wakeline.testbed.EngineProcess;
import dev.wakeline.testbed.EngineSession;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.StatementResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Runs every case on every engine, and holds the API's tables, rows and columns against it. */
class LineageCasesIT extends Drill {
  @TestFactory
  Stream<DynamicTest> onHiveWithMapReduce() throws IOException {
    return onHive(HiveEngine.HIVE_4_MR, "hive", UnaryOperator.identity());
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onHiveWithTez() throws IOException {
    return onHive(HiveEngine.HIVE_4_TEZ, "hive", UnaryOperator.identity());
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onHiveWithTransactions() throws IOException {
    return onHive(HiveEngine.HIVE_4_TEZ, "hive-transactions", HiveSetup::transactions);
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onSpark3() throws IOException {
    return onSpark(SparkEngine.SPARK_3);
  }

  @TestFactory
  Stream<DynamicTest> onSpark4() throws IOException {
    return onSpark(SparkEngine.SPARK_4);
  }

  private Stream<DynamicTest> onHive(
      HiveEngine engine, String kind, UnaryOperator<HiveSetup> change) throws IOException {
    HiveSetup setup = change.apply(collector.watch(new HiveSetup(engine, folder.resolve("hive"))));
    try (HiveProcess hive = HiveProcess.start(setup)) {
      return run(kind, hive, () -> hive.openSession("etl", LineageCase.settings(engine)));
    }
  }

  private Stream<DynamicTest> onSpark(SparkEngine engine) throws IOException {
    try (SparkProcess spark = SparkProcess.start(setup(engine, "spark"))) {
      return run("spark", spark, spark::openSession);
    }
  }

  /** The checks come later, when the engine has exited and so has sent everything. */
  private Stream<DynamicTest> run(
      String kind, EngineProcess engine, Supplier<EngineSession> sessions) throws IOException {
    try (EngineSession session = sessions.get()) {
      session.runScript(LineageCase.baseTablesScript());
    }
    List<DynamicTest> checks = new ArrayList<>();
    for (LineageCase expected : LineageCase.forEngine(kind)) {
      try (EngineSession session = sessions.get()) {
        expected.setup().forEach(session::run);
        StatementResult result = session.execute(expected.sql());
        checks.add(dynamicTest(expected.id(), () -> check(expected, result)));
      }
    }
    assertThat(checks).isNotEmpty();
    checks.add(dynamicTest("nothing is lost, parked or left running", () -> checkWhole(engine)));
    return checks.stream();
  }

  private void check(LineageCase expected, StatementResult result) {
    assertThat(result.error()).as(expected.id()).isNull();
    for (String table : expected.outputs()) {
      List<JsonNode> runs =
          lineage.writesTo(table).stream()
              .filter(run -> !expected.setup().contains(run.get("statement").asText()))
              .toList();
      assertThat(runs)
          .as("runs of %s", expected)
          .extracting(run -> run.get("statement").asText() + " " + run.get("status").asText())
          .containsExactly(expected.sql() + " succeeded");
      checkTables(expected, table, runs.get(0));
      checkColumns(expected, table, Lineage.output(runs.get(0), table));
    }
  }

  private void checkTables(LineageCase expected, String table, JsonNode run) {
    assertThat(run.get("partialReasons")).as("gaps in %s", expected).isEmpty();
    assertThat(Lineage.inputs(run).stream().filter(input -> !lineage.isView(input)))
        .as("inputs of %s", expected)
        .containsExactlyInAnyOrderElementsOf(expected.inputs());
    assertThat(
            run.get("outputs")
                .valueStream()
                .collect(
                    toMap(
                        each -> Lineage.name(each.get("urn")), each -> each.get("rows").asText())))
        .as("rows of %s", expected)
        .isEqualTo(Maps.transformValues(expected.rows(), String::valueOf));
    List<String> edges = lineage.edgesInto(table);
    assertThat(Stream.concat(Stream.of(table), edges.stream().map(edge -> edge.split(" ")[0])))
        .as("upstream of %s", expected)
        .containsAll(expected.inputs());
    if (expected.edges() != null) {
      assertThat(edges)
          .as("edges of %s", expected)
          .containsExactlyInAnyOrderElementsOf(expected.edges());
    }
  }

  private void checkColumns(LineageCase expected, String table, JsonNode output) {
    Map<String, List<String>> sources = expected.sourcesOf(table);
    assertThat(lineage.dataset(table).get("columns").findValuesAsText("name"))
        .as("schema of %s", expected)
        .containsExactlyInAnyOrderElementsOf(sources.keySet());
    assertThat(Lineage.sources(output)).as("columns of %s", expected).isEqualTo(sources);
    if (expected.indirect() != null) {
      assertThat(Lineage.indirectSources(output))
          .as("indirect sources of %s", expected)
          .containsExactlyInAnyOrderElementsOf(expected.indirect());
    }
    sources.forEach(
        (column, direct) -> {
          Set<String> traced = new HashSet<>(lineage.trace(table, column));
          if (expected.isFilledBeforehand()) {
            traced.retainAll(direct);
          }
          // A column that is made from itself has no edge to itself.
          List<String> others =
              direct.stream().filter(source -> !source.equals(table + "." + column)).toList();
          assertThat(traced)
              .as("trace of %s in %s", column, expected)
              .containsExactlyInAnyOrderElementsOf(others);
        });
  }

  private void checkWhole(EngineProcess engine) {
    assertThat(engine.log().lines().filter(DrilledEngine::isOurWarning)).isEmpty();
    assertThat(ledger.states()).containsExactly("stopped");
    assertThat(ledger.gaps("missing")).isEmpty();
    assertThat(ledger.eventsLost()).isZero();
    assertThat(collector.api().list("dead-letters")).isEmpty();
    assertThat(collector.api().list("runs")).noneMatch(run -> run.get("endedAt").isNull());
    // Temporary tables and views are made in the database default, or global_temp.
    assertThat(lineage.datasets()).allMatch(name -> name.matches("(ods|dim|dwd|out)\\.\\w+"));
  }
}
