package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkSetup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Ways for a Spark application to end while Wakeline has unfinished business. */
class SparkExitIT extends Drill {
  /** Tells an exit from a hang. The benchmarks measure how long it takes. */
  private static final Duration GENEROUS = Duration.ofSeconds(20);

  @OnEachSpark
  void aHangingCollectorHoldsUpNeitherTheStartNorStatementsNorTheExit(SparkEngine engine)
      throws Exception {
    List<String> statements = new ArrayList<>();
    try (Hang hang = new Hang(collector);
        DrilledSpark spark = new DrilledSpark(setup(engine, "spark"))) {
      statements.addAll(spark.insert(1));
      assertThat(hang.awaitRequest())
          .as("no probe comes first")
          .startsWith("POST " + BatchFormat.ROUTE);
      statements.addAll(spark.insert(10));
      assertStopsAndExits(spark);

      // Had anything waited for the request, the warning would be of its time-out.
      assertThat(spark.warnings()).singleElement().asString().contains("no answer before the exit");
    }
    collector.start();
    FlushCommand.run(spool, collector);

    ledger.awaitOneRunEach(statements);
    assertThat(ledger.states()).containsExactly("stopped");
    assertThat(ledger.eventsLost()).isZero();
  }

  @OnEachSpark
  void aBlockedExtractorDoesNotKeepTheApplicationUp(SparkEngine engine) throws Exception {
    String files = "file://" + folder.resolve("files");
    List<String> before;
    try (DrilledSpark spark = new DrilledSpark(setup(engine, "spark"))) {
      before =
          List.of(
              spark.run("INSERT OVERWRITE DIRECTORY '" + files + "' USING parquet SELECT 1 AS id"));
      spark.session.runProgram("SlowFiles.blocking", files, "blocking");
      spark.run("SELECT id FROM blocking");
      await().until(() -> !spark.session.runProgram("SlowFiles.stalledCalls").rows().isEmpty());
      List<String> behind = spark.insert(3);

      assertStopsAndExits(spark);

      FlushCommand.run(spool, collector);
      ledger.awaitOneRunEach(before);
      assertThat(ledger.eventsLost())
          .as("what was stuck behind it arrives, or is counted as lost")
          .isGreaterThanOrEqualTo(ledger.withoutOneRun(behind).size());
    }
  }

  @OnEachSpark
  void aWriteWhoseDriverIsKilledStaysRunningAndBecomesUnconfirmed(SparkEngine engine) {
    String endless =
        "INSERT INTO slow SELECT java_method('java.lang.Thread', 'sleep', 600000L) FROM range(1)";
    try (DrilledSpark spark = new DrilledSpark(setup(engine, "spark"))) {
      spark.run("CREATE TABLE slow (done STRING) USING parquet");
      CompletableFuture<?> write = CompletableFuture.runAsync(() -> spark.run(endless));
      try {
        await()
            .atMost(DrilledEngine.PATIENCE)
            .ignoreExceptions()
            .until(() -> !lineage.writesTo("default.slow").isEmpty());
      } finally {
        spark.process.kill();
      }
      await().until(write::isCompletedExceptionally);
    }
    assertThat(stateOfOnlyWriteTo("default.slow")).isEqualTo("running, unconfirmed false");

    collector.stop();
    collector.startAfter(Duration.ofMinutes(4));

    assertThat(ledger.states()).containsExactly("silent");
    assertThat(stateOfOnlyWriteTo("default.slow")).isEqualTo("running, unconfirmed true");
    assertThat(lineage.dataset("default.slow").at("/lastWrite/mode").asText()).isEqualTo("create");
  }

  @Test
  void lineageThatArrivesBeforeItsTablesCreateIsMergedWithIt() throws Exception {
    collector.stop();
    try (DrilledSpark first = new DrilledSpark(setup(SparkEngine.SPARK_3, "spark"))) {
      first.run("CREATE TABLE source USING parquet AS SELECT 1 AS id");
      first.run("CREATE TABLE fresh (id INT COMMENT 'the key') USING parquet");
    }
    collector.start();
    SparkSetup elsewhere =
        setup(SparkEngine.SPARK_3, "spark")
            .wakeline("wakeline.spool.dir", folder.resolve("other-spool").toString());
    try (DrilledSpark second = new DrilledSpark(elsewhere)) {
      second.run("INSERT INTO fresh SELECT id FROM source");
    }
    lineage.awaitOnlyWriteTo("default.fresh");
    assertThat(lineage.dataset("default.fresh").get("createdAt").isNull()).isTrue();

    FlushCommand.run(spool, collector);

    JsonNode fresh = lineage.dataset("default.fresh");
    assertThat(fresh.get("createdAt").isNull()).isFalse();
    assertThat(fresh.get("incarnations").asInt()).isOne();
    assertThat(fresh.get("schemaVersions")).hasSize(1);
    assertThat(lineage.edgesInto("default.fresh"))
        .containsExactly("default.source > default.fresh");
    assertThat(lineage.trace("default.fresh", "id")).containsExactly("default.source.id");
  }

  private String stateOfOnlyWriteTo(String table) {
    assertThat(lineage.writesTo(table)).hasSize(1);
    JsonNode run = lineage.writesTo(table).get(0);
    return run.get("status").asText() + ", unconfirmed " + run.get("unconfirmed");
  }

  private static void assertStopsAndExits(DrilledSpark spark) {
    try {
      assertThat(
              CompletableFuture.runAsync(
                  () -> {
                    spark.session.stop();
                    spark.exit();
                  }))
          .succeedsWithin(GENEROUS);
    } finally {
      spark.process.kill();
    }
  }
}
