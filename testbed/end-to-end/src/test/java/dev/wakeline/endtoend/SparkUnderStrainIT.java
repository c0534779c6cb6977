package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Work and faults that come and go in the life of one Spark application, with a small heap. */
@ParameterizedClass
@MethodSource(OnEachSpark.ENGINES)
class SparkUnderStrainIT {
  private static final String SLOW_LISTENER = "dev.wakeline.testbed.spark.SlowListener";

  private static Path folder;
  private static LocalCollector collector;
  private static Ledger ledger;
  private static Lineage lineage;
  private static DrilledSpark spark;

  @Parameter SparkEngine engine;

  @BeforeParameterizedClassInvocation
  static void start(SparkEngine engine, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path scratch) {
    folder = scratch;
    collector = new LocalCollector(folder.resolve("data"));
    ledger = new Ledger(collector);
    lineage = new Lineage(collector);
    spark =
        new DrilledSpark(
            collector
                .watch(new SparkSetup(engine, folder.resolve("spark")))
                .listeners(SLOW_LISTENER, SparkSetup.LISTENER_CLASS)
                .jvmOption("-Xmx640m")
                .jvmOption("-XX:-DisableExplicitGC"));
    spark.run("CREATE DATABASE dw");
    spark.run("CREATE TABLE dw.t USING parquet AS SELECT id, id * 2 AS n FROM range(0, 3, 1, 1)");
  }

  @AfterEach
  void nothingWasWarnedOf() {
    List<String> warnings = spark.warnings();
    spark.forgetLog();
    assertThat(warnings).isEmpty();
  }

  @AfterParameterizedClassInvocation(injectArguments = false)
  static void afterTheGoodbyeEveryEventIsReceived() {
    try {
      spark.exit();
      await().untilAsserted(() -> assertThat(ledger.states()).containsExactly("stopped"));
      assertThat(ledger.gaps("missing")).isEmpty();
      assertThat(ledger.eventsLost()).isZero();
      assertThat(collector.api().list("dead-letters")).isEmpty();
    } finally {
      collector.close();
    }
  }

  @Test
  void aFrameJoinedToItself25TimesKeepsEveryColumn() {
    spark.session.runProgram("HeavyWork.selfJoin", "dw.t", "25", "dw.wide");

    JsonNode run = lineage.awaitOnlyWriteTo("dw.wide");
    assertThat(Lineage.inputs(run)).containsExactly("dw.t");
    assertThat(Lineage.sources(Lineage.output(run, "dw.wide")))
        .hasSize(27)
        .allSatisfy(
            (column, sources) ->
                assertThat(sources).containsExactly(column.equals("id") ? "dw.t.id" : "dw.t.n"));
  }

  @Test
  void aFrameUnitedWithItself30TimesHasOneSource() {
    spark.session.runProgram("HeavyWork.selfUnion", "dw.t", "30", "dw.long");

    JsonNode output = Lineage.output(lineage.awaitOnlyWriteTo("dw.long"), "dw.long");
    assertThat(output.get("rows").asLong()).isEqualTo(93);
    assertThat(Lineage.sources(output)).isEqualTo(Map.of("id", List.of("dw.t.id")));
  }

  @Test
  void anRddWithABillionPathsToItsFileIsWalkedOnce() throws IOException {
    String source = "file://" + Files.writeString(folder.resolve("lines.txt"), "a\nb\n");

    spark.session.runProgram(
        "HeavyWork.doubleRdd", source, "30", "file://" + folder.resolve("doubled"));

    ledger.awaitOneRunEach(spark.insert(1));
    JsonNode run = collector.api().list("runs", "input", source).get(0);
    assertThat(Lineage.inputs(run)).containsExactly(source);
    assertThat(run.get("partialReasons")).isNotEmpty();
  }

  @Test
  void aHundredMillionParallelizedNumbersAreNeverTouched() {
    ledger.awaitOneRunEach(spark.insert(1));
    long before = spark.measure("ListenerState.allocatedBytes");

    assertThat(spark.measure("HeavyWork.countRange", "100000000")).isEqualTo(100_000_000);

    ledger.awaitOneRunEach(spark.insert(1));
    // Less than a byte a number.
    assertThat(spark.measure("ListenerState.allocatedBytes") - before).isLessThan(50_000_000);
  }

  @Test
  void filesAreNeitherListedNorSizedAndThe500WritesAfterThemArrive() {
    String files = lineage.dataset("dw.t").get("location").asText();
    spark.session.runProgram("SlowFiles.slowToList", files, "slow");

    spark.run("CREATE TABLE dw.from_slow USING parquet AS SELECT n FROM slow");
    ledger.awaitOneRunEach(spark.insert(500));

    assertThat(spark.session.runProgram("SlowFiles.stalledCalls").rows()).isEmpty();
    assertThat(lineage.edgesInto("dw.from_slow")).containsExactly("dw.t > dw.from_slow");
  }

  @Test
  void insertsThatSparkHasLongForgottenBehindASlowListenerAreAllRuns() {
    List<String> inserts;
    spark.session.runProgram("SlowListener.hold");
    try {
      inserts = spark.insert(200);
      assertThat(ledger.withoutOneRun(inserts)).isEqualTo(inserts);
    } finally {
      spark.session.runProgram("SlowListener.release");
    }

    ledger.awaitOneRunEach(inserts);
    assertThat(collector.api().list("runs"))
        .filteredOn(run -> inserts.contains(run.get("statement").asText()))
        .allSatisfy(run -> assertThat(run.at("/outputs/0/rows").asLong()).isOne());
  }

  @Test
  void tenInsertsWhileTheCollectorIsDownBecomeExactlyTenRuns() {
    spark.run("CREATE TABLE dw.orders (id INT) USING parquet");
    ledger.awaitOneRunEach(spark.insert(1));
    collector.stop();
    List<String> inserts;
    try {
      inserts =
          IntStream.range(0, 10)
              .mapToObj(id -> spark.run("INSERT INTO dw.orders VALUES (" + id + ")"))
              .toList();
      spark.awaitLogged("cannot deliver events");
    } finally {
      collector.start();
    }

    ledger.awaitOneRunEach(inserts);
    assertThat(lineage.writesTo("dw.orders"))
        .extracting(run -> run.at("/outputs/0/rows").asLong())
        .hasSize(10)
        .containsOnly(1L);
    assertThat(spark.warnings()).singleElement().asString().contains("no collector answers");
    spark.forgetLog();
  }

  @Test
  void nothingIsKeptOf300StatementsOfWhichAThirdFail() {
    assertNothingIsKeptOf(300);
  }

  @Test
  @Tag("full")
  void nothingIsKeptOf1500StatementsOfWhichAThirdFail() {
    assertNothingIsKeptOf(1500);
  }

  private static void assertNothingIsKeptOf(int statements) {
    runMixedStatements(30);
    long before =
        await().ignoreExceptions().until(SparkUnderStrainIT::heldObjects, held -> held > 0);

    runMixedStatements(statements);

    // Even one object for each statement of one of the six kinds would be more.
    await()
        .atMost(DrilledEngine.PATIENCE)
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(heldObjects()).isLessThan(before + 40));
  }

  private static void runMixedStatements(int count) {
    List<String> inserts = new ArrayList<>(spark.insert(count / 6));
    for (int n = 0; n < count / 6; n++) {
      spark.run("SELECT " + n);
      spark.run("SELECT n FROM dw.t WHERE id = " + n);
      spark.run("SHOW DATABASES");
      for (String failing : List.of("SELECT missing", "INSERT INTO notes SELECT repeat('x', 50)")) {
        assertThat(spark.session.execute(failing).succeeded()).isFalse();
      }
    }
    inserts.addAll(spark.insert(1));
    ledger.awaitOneRunEach(inserts);
  }

  /** Throws if the listener changes a collection meanwhile. */
  private static long heldObjects() {
    return spark.measure("ListenerState.heldObjects");
  }
}
