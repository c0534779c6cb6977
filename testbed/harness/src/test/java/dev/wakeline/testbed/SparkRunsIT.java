package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Consumption;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.Join;
import dev.wakeline.events.Loss;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.testbed.RandomQueries.Query;
import dev.wakeline.testbed.WatchedSpark.Watched;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What a run says of itself, the limits, and random queries, in a Spark that has no metastore. */
class SparkRunsIT {
  private static final int RANDOM_QUERIES = 60;

  @TempDir Path folder;

  private final List<DynamicTest> tests = new ArrayList<>();

  @TestFactory
  Stream<DynamicTest> onSpark3() {
    return on(SparkEngine.SPARK_3);
  }

  @TestFactory
  Stream<DynamicTest> onSpark4() {
    return on(SparkEngine.SPARK_4);
  }

  @Tag("full")
  @Test
  void eventsThatSparkDropsAreCountedAsLost() {
    WatchedSpark spark =
        new WatchedSpark(
            new SparkSetup(SparkEngine.SPARK_4, folder)
                .conf("spark.sql.catalogImplementation", "in-memory")
                .conf("spark.scheduler.listenerbus.eventqueue.wakeline.capacity", "1"));
    try (spark) {
      spark.session.run("SELECT count(*) FROM range(0, 200, 1, 200)");
    }

    assertThat(spark.process.log()).contains("Dropping event from queue wakeline");
    assertThat(spark.collector.bodies(Loss.class)).isNotEmpty();
  }

  private Stream<DynamicTest> on(SparkEngine engine) {
    SparkSetup setup =
        new SparkSetup(engine, folder)
            .conf("spark.sql.catalogImplementation", "in-memory")
            .environment(
                SchedulerFiles.AZKABAN, SchedulerFiles.azkaban(folder, "daily", "score:all", 41))
            .wakeline("wakeline.job", "nightly");
    try (WatchedSpark spark = new WatchedSpark(setup)) {
      RandomQueries.TABLES.forEach(
          table ->
              spark.session.run("CREATE TABLE " + table + " (a INT, b INT, c INT) USING json"));
      identity(spark);
      scheduled(spark);
      leftovers(spark);
      joins(spark);
      limits(spark);
      randomQueries(spark);
      servers(spark);
      privateCatalog(spark);
      stop(spark);
      tests.add(dynamicTest("nothing is warned of", () -> assertThat(spark.warnings()).isEmpty()));
    }
    return tests.stream();
  }

  private void identity(WatchedSpark spark) {
    Watched first = spark.watch("INSERT INTO t0 VALUES (1, 2, 3)");
    spark.session.run("SET wakeline.job=by_hand");
    Watched slow =
        spark.watch(
            "INSERT INTO t1 SELECT a, b, length(reflect('java.lang.Thread', 'sleep', a * 2600L)) FROM t0");
    spark.session.run("RESET wakeline.job");
    test(
        "a run has its job, user, session, application, bytes and task time",
        () -> {
          Run run = only(slow);
          assertThat(only(first).getJob()).hasValue("nightly");
          assertThat(run.getJob()).hasValue("by_hand");
          assertThat(run.getUser()).hasValue(System.getProperty("user.name"));
          assertThat(run.getSessionId()).isPresent().isEqualTo(only(first).getSessionId());
          assertThat(run.getId()).startsWith(run.getApplicationIds().get(0));
          assertThat(run.getInputs().get(0).getByteCount())
              .hasValue((long) "{\"a\":1,\"b\":2,\"c\":3}\n".length())
              .isEqualTo(only(first).getOutputs().get(0).getByteCount());
          assertThat(run.getUsage())
              .singleElement()
              .matches(usage -> usage.getTaskMillis() >= 2_600);
          Consumption used = run.getConsumption().orElseThrow();
          assertThat(used.getCpuMillis().orElseThrow())
              .as("a sleep takes no CPU")
              .isBetween(1L, run.getUsage().get(0).getTaskMillis() - 2_500);
          // The local file system reads a checksum beside each file.
          assertThat(used.getStorageReadBytes().orElseThrow()).isBetween(20L, 40L);
          assertThat(used.getStorageWrittenBytes().orElseThrow())
              .isGreaterThanOrEqualTo(run.getOutputs().get(0).getByteCount().orElseThrow());
          assertThat(used.getInputRecords()).hasValue(1L);
          assertThat(used.getOutputRecords()).hasValue(1L);
          assertThat(used.getDiskWrittenBytes()).hasValue(0L);
          assertThat(used.getMemoryBytes()).isEmpty();
        });
    test(
        "a statement that lasts is reported as running, with its intended output",
        () -> {
          assertThat(slow.events())
              .map(Run::getStatus)
              .containsExactly(RunStatus.RUNNING, RunStatus.SUCCEEDED);
          assertThat(slow.events().get(0).getOutputs())
              .singleElement()
              .matches(output -> output.getRows().isEmpty());
        });
  }

  private void leftovers(WatchedSpark spark) {
    Watched jobs = spark.watch("RUN Frames.touchNothing");
    test(
        "jobs that touch nothing share one run, which has their task time",
        () -> {
          assertThat(jobs.runs()).isEmpty();
          assertThat(jobs.events()).map(Run::getId).containsOnly(jobs.events().get(0).getId());
          Run last = jobs.events().get(jobs.events().size() - 1);
          assertThat(last.getJobIds()).hasSizeGreaterThan(10);
          assertThat(last.getUsage()).hasSize(1);
          assertThat(last.getOutputs()).isEmpty();
        });
  }

  /** A plus marks a join with a further condition. */
  private void joins(WatchedSpark spark) {
    // An adaptive plan may end before a broadcast that it no longer needs has begun.
    spark.session.run("SET spark.sql.adaptive.enabled=false");
    spark.session.run("CREATE VIEW joined AS SELECT t0.a k FROM t0 JOIN t1 USING (b)");
    spark.session.run(
        "CREATE VIEW with_cte AS WITH w AS (SELECT a, b FROM t0) SELECT a, b k FROM w");
    Map.of(
            "RUN Frames.join",
            "t0-t1 a=a b=b; t1-t2 c=a",
            "SELECT 1 FROM t0, t1, t2 WHERE t0.a = t1.b AND t0.c < t1.c AND (t2.a = t0.a OR t2.b = 1)",
            "t0-t1 a=b +",
            "WITH w AS (SELECT a k, b FROM t0) SELECT 1 FROM w l JOIN w r ON l.k = r.b JOIN t1 ON t1.c = CAST(r.b AS LONG)",
            "t0-t0 a=b",
            "SELECT 1 FROM (SELECT a, b FROM t0 UNION ALL SELECT c, a + 1 FROM t1) u JOIN t2 ON u.a = t2.a AND u.b = t2.b",
            "t0-t2 a=a b=b; t1-t2 c=a +",
            "SELECT 1 FROM t0 WHERE a IN (SELECT b FROM t1) AND EXISTS (SELECT 1 FROM t2 WHERE t2.c = t0.c)",
            "t0-t1 a=b; t2-t0 c=c",
            "SELECT 1 FROM t0 JOIN t1 ON t0.a = t1.a LEFT JOIN t2 ON t2.c = t0.c AND t0.b = t1.b",
            "t0-t1 a=a; t2-t0 c=c",
            "SELECT 1 FROM (WITH w AS (SELECT a, b FROM t0) SELECT a, b k FROM w) s JOIN t1 ON s.a = t1.a AND k = t1.b",
            "t0-t1 a=a b=b",
            "SELECT 1 FROM with_cte l JOIN with_cte r ON l.a = r.k",
            "t0-t0 a=b; t0-with_cte a=k; with_cte-t0 a=b; with_cte-with_cte a=k",
            "WITH j AS (SELECT t0.b x, t1.b y FROM t0 JOIN t1 ON t0.a = t1.a) SELECT x FROM j UNION ALL SELECT x FROM j WHERE x = y",
            "t0-t1 a=a",
            "SELECT 1 FROM joined JOIN t2 ON k = c",
            "joined-t2 k=c; t0-t1 b=b; t0-t2 a=c")
        .forEach(
            (step, expected) -> {
              Watched watched = spark.watch(step);
              test(
                  "a run has the keys of its joins: " + step,
                  () -> assertThat(joinsOf(only(watched))).isEqualTo(expected));
            });
    spark.session.run("RESET spark.sql.adaptive.enabled");
  }

  private static String joinsOf(Run run) {
    return run.getJoins().orElseThrow().stream()
        .map(join -> describe(join, run))
        .sorted()
        .collect(joining("; "))
        .replace("default.", "");
  }

  private static String describe(Join join, Run run) {
    String tables =
        Stream.of(join.getLeft(), join.getRight())
            .map(input -> run.getInputs().get(input).getObject().getName())
            .collect(joining("-", "", " "));
    return join.getKeys().stream()
        .map(key -> key.getLeft() + "=" + key.getRight())
        .collect(joining(" ", tables, join.getPartial() ? " +" : ""));
  }

  private void limits(WatchedSpark spark) {
    Watched wide =
        spark.watch(
            "CREATE VIEW wide AS SELECT %s FROM t0 /* %s */"
                .formatted(list(5_000, i -> "a + " + i + " AS c" + i), "x".repeat(1 << 20)));
    test(
        "5,000 columns and 1 MB of SQL are within the limits",
        () -> {
          assertThat(only(wide).getStatement()).hasValue(wide.step);
          assertThat(columns(only(wide)))
              .hasSize(5_000)
              .allSatisfy(
                  column ->
                      assertThat(column.getSources()).hasValue(List.of(new ColumnRef(0, "a"))));
        });
    Watched doubled = spark.watch("RUN Frames.doubled " + folder.resolve("doubled"));
    test(
        "an expression that doubles 30 times is inlined only so far",
        () -> {
          DerivedColumn column = columns(only(doubled)).get(0);
          assertThat(column.getSources()).hasValue(List.of(new ColumnRef(0, "a")));
          assertThat(column.getExpression().orElseThrow()).contains(" + ").hasSizeLessThan(1_100);
        });
    Watched dense =
        spark.watch(
            "CREATE VIEW dense AS SELECT %s FROM (SELECT greatest(%s) AS most FROM t0)"
                .formatted(list(1_500, i -> "most AS c" + i), list(1_500, i -> "a")));
    test(
        "a plan past the limit keeps its tables, and has unknown columns",
        () -> {
          Run run = only(dense);
          assertThat(run.getColumnsUnknown().orElseThrow()).contains("steps");
          assertThat(run.getPartialReasons()).isEmpty();
          assertThat(run.getOutputs().get(0).getDerivation().orElseThrow().getInputs())
              .containsExactly(0);
          assertThat(run.getInputs().get(0).getUsedColumns()).isEmpty();
          assertThat(columns(run)).hasSize(1_500).allMatch(column -> column.getSources().isEmpty());
        });
  }

  private void randomQueries(WatchedSpark spark) {
    for (int seed = 0; seed < RANDOM_QUERIES; seed++) {
      Query query = new RandomQueries(seed).query();
      Watched view = spark.watch("CREATE VIEW random" + seed + " AS " + query.sql());
      test(
          "the random query of seed " + seed + " has the sources that it was built from",
          () -> {
            assertThat(view.result.error()).as(query.sql()).isNull();
            Run run = only(view);
            assertThat(columns(run))
                .as(query.sql())
                .map(
                    column ->
                        column.getSources().orElseThrow().stream()
                            .map(it -> name(run, it))
                            .sorted()
                            .toList())
                .isEqualTo(query.sources().stream().map(List::copyOf).toList());
          });
    }
  }

  /** The in-memory catalog never connects to that address. */
  private void scheduled(WatchedSpark spark) {
    Watched failed =
        spark.watch(
            "SELECT raise_error(concat('%s', '%s')) FROM t0"
                .formatted(
                    SchedulerFiles.PASSWORD.substring(0, 3), SchedulerFiles.PASSWORD.substring(3)));
    test(
        "a run has the job in JOB_PROP_FILE, and its failure none of that file's secrets",
        () -> {
          assertThat(only(failed).getSchedulerJob())
              .hasValue(new SchedulerJob("azkaban", "shop", "daily", "score:all", "41", 0));
          assertThat(failed.result.error()).contains(SchedulerFiles.PASSWORD);
          assertThat(only(failed).getFailure().orElseThrow())
              .doesNotContain(SchedulerFiles.PASSWORD);
        });
  }

  private void servers(WatchedSpark spark) {
    Watched plain =
        watchWith(spark, "spark.plugins", "org.apache.spark.sql.connect.SparkConnectPlugin");
    spark.session.runProgram("Servers.openConnectSession");
    Watched embedded = watchWith(spark, "spark.kyuubi.engine.share.level", "CONNECTION");
    Watched ofAConnection = watchWith(spark, "spark.kyuubi.engine.submit.time", "1");
    Watched kyuubi = watchWith(spark, "spark.kyuubi.engine.share.level", "GROUP");
    spark.session.runProgram("Servers.set", "spark.kyuubi.engine.share.level", "CONNECTION");
    Watched connect = watchWith(spark, "spark.plugins", "none");
    spark.session.run("SET wakeline.scheduler.job=oozie//hourly/merge/7-W/");
    Watched ofAClient = watchWith(spark, "spark.plugins", "none");
    Watched ofAll = watchWith(spark, "spark.sql.hive.thriftServer.singleSession", "true");
    test(
        "a server's runs are not of the job that started it, but of that which a session names",
        () -> {
          assertThat(only(embedded).getSchedulerJob()).isPresent();
          assertThat(List.of(ofAConnection, kyuubi, connect, ofAll))
              .allMatch(step -> only(step).getSchedulerJob().isEmpty());
          assertThat(only(ofAClient).getSchedulerJob())
              .hasValue(new SchedulerJob("oozie", null, "hourly", "merge", "7-W", null));
        });
    test(
        "an application that serves one program or connection is not pooled",
        () ->
            assertThat(List.of(plain, embedded, ofAConnection))
                .noneMatch(step -> only(step).getPooled()));
    test(
        "a shared Kyuubi engine and a Connect server are pooled",
        () -> assertThat(List.of(kyuubi, connect)).allMatch(step -> only(step).getPooled()));
  }

  /** Waits for the run, as the listener reads the setting after the statement has ended. */
  private static Watched watchWith(WatchedSpark spark, String setting, String value) {
    spark.session.runProgram("Servers.set", setting, value);
    Watched read = spark.watch("SELECT a FROM t0");
    await()
        .until(() -> read.runs().stream().anyMatch(run -> run.getStatus() == RunStatus.SUCCEEDED));
    return read;
  }

  private void privateCatalog(WatchedSpark spark) {
    Watched copy = spark.watch("RUN Frames.copyInPrivate thrift://127.0.0.1:1");
    test(
        "tables of an in-memory catalog beside a metastore are their folders",
        () ->
            assertThat(SparkSummary.of(copy))
                .contains(
                    "in file:" + folder.resolve("warehouse/t0"),
                    "out file:" + folder.resolve("warehouse/own") + " OVERWRITE rows 1",
                    "own.a = a <- t0.a")
                .noneMatch(line -> line.startsWith("ddl") || line.contains("default.")));
  }

  private void stop(WatchedSpark spark) {
    assertThat(hasReader(spark)).isTrue();
    spark.session.stop();
    await("the reader ends with its context").until(() -> !hasReader(spark));
  }

  private static boolean hasReader(WatchedSpark spark) {
    return Boolean.parseBoolean(
        spark.session.runProgram("ListenerState.hasReader").rows().get(0).get(0));
  }

  private void test(String name, Runnable check) {
    tests.add(dynamicTest(name, check::run));
  }

  private static Run only(Watched watched) {
    assertThat(watched.runs()).as("Spark's error: %s", watched.result.error()).hasSize(1);
    return watched.runs().get(0);
  }

  private static List<DerivedColumn> columns(Run run) {
    return run.getOutputs().get(0).getDerivation().orElseThrow().getColumns();
  }

  private static String name(Run run, ColumnRef column) {
    return run.getInputs().get(column.getInput()).getObject().getName() + "." + column.getColumn();
  }

  private static String list(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(", "));
  }
}
