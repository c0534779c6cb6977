package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.Ddl;
import dev.wakeline.events.Input;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.testbed.RecordingCollector.Event;
import dev.wakeline.testbed.WatchedHive.Watched;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the hook says of a run besides its lineage, and how it behaves beside others. */
class HiveHookIT {
  private static final String LINEAGE_LOGGER = "org.apache.hadoop.hive.ql.hooks.LineageLogger";
  private static final String PRINTER = "org.apache.hadoop.hive.ql.hooks.PostExecutePrinter";

  @TempDir static Path folder;
  private static WatchedHive hive;
  private static HiveSession session;

  @BeforeAll
  static void start() {
    hive =
        new WatchedHive(
            new HiveSetup(HiveEngine.HIVE_4_MR, folder)
                .lifetimeHook()
                .site(
                    "hive.exec.post.hooks",
                    String.join(
                        ",", LINEAGE_LOGGER, HiveSetup.HOOK_CLASS, HiveSetup.HOOK_CLASS, PRINTER))
                .environment(
                    SchedulerFiles.AZKABAN,
                    SchedulerFiles.azkaban(folder, "daily", "clean:orders", 41))
                .environment("WAKELINE_CLUSTER", "east"));
    session = hive.process.openSession("analyst");
    session.runScript(
        """
        CREATE DATABASE shop;
        USE shop;
        CREATE TABLE src (id INT);
        INSERT INTO src VALUES (1), (2);
        """);
  }

  @AfterAll
  static void stop() {
    List<String> warnings = hive.warnings();
    hive.close();
    assertThat(warnings).isEmpty();
  }

  @Test
  void aStatementGivesOneStartThenItsDdlThenOneEnd() {
    long before = System.currentTimeMillis();
    Watched statement = hive.watch(session, "CREATE TABLE once AS SELECT id FROM src");
    Run end = statement.succeeded();
    Run start = statement.runs().get(0);
    Ddl ddl = statement.ddl().get(0);

    assertThat(statement.runs()).hasSize(2);
    assertThat(hive.collector.events()).map(Event::body).containsSequence(start, ddl, end);
    assertThat(start.getId()).isEqualTo(end.getId());
    assertThat(start.getInputs()).isEqualTo(end.getInputs());
    assertThat(start.getOutputs().get(0).getRows()).isEmpty();
    assertThat(end.getStartedAt())
        .isEqualTo(ddl.getStartedAt())
        .isBetween(before, end.getEndedAt().orElseThrow());
    assertThat(ddl.getChanges().get(0).getAfter().flatMap(TableDefinition::getLocation))
        .hasValue("file:" + folder.resolve("warehouse/shop.db/once"));
  }

  @Test
  void anEmbeddedHiveRunsUnderTheJobOfItsProcess() {
    Watched statement = hive.watch(session, "SELECT id FROM src");
    assertThat(statement.end().getSchedulerJob())
        .hasValue(new SchedulerJob("azkaban", "shop", "daily", "clean:orders", "41", 0));
  }

  @Test
  void aRunNamesItsUserSessionAndJobs() {
    try (HiveSession other =
        hive.process.openSession("reporting", Map.of("mapreduce.job.queuename", "reports"))) {
      other.run("USE Shop");
      Run run = hive.watch(other, "SELECT count(*) FROM src GROUP BY id").succeeded();
      Run fetchOnly = hive.watch(other, "SELECT * FROM src").succeeded();

      assertThat(run.getUser()).hasValue("reporting");
      assertThat(run.getServiceUser()).hasValue(System.getProperty("user.name"));
      assertThat(run.getQueue()).hasValue("reports");
      assertThat(run.getRuntime()).hasValue("mr");
      assertThat(run.getCurrentDatabase()).hasValue("shop");
      assertThat(run.getParserSettings())
          .containsEntry("hive.support.quoted.identifiers", "column");
      assertThat(run.getSessionId())
          .isEqualTo(fetchOnly.getSessionId())
          .isNotEqualTo(hive.watch(session, "SELECT 1").succeeded().getSessionId());
      assertThat(run.getJobIds()).singleElement().asString().startsWith("job_local");
      assertThat(run.getApplicationIds()).isEmpty();
      assertThat(fetchOnly.getJobIds()).isEmpty();
    }
  }

  @Test
  void theSourceNamesItselfAndItsEngine() {
    hive.watch(session, "SELECT 1").succeeded();

    assertThat(hive.collector.events())
        .map(event -> event.envelope().getSource())
        .allSatisfy(
            source -> {
              assertThat(source.getType()).isEqualTo("hive-hook");
              assertThat(source.getCluster()).isEqualTo("east");
              assertThat(source.getEngine()).hasValue("Hive 4.0.1");
            });
  }

  @Test
  void aFailedJobGivesItsIdAndItsError() {
    Run run = hive.watch(session, "SELECT assert_true(id < 0) FROM src ORDER BY 1").end();

    assertThat(run.getStatus()).isEqualTo(RunStatus.FAILED);
    assertThat(run.getFailure().orElseThrow()).contains("return code 2");
    assertThat(run.getJobIds()).hasSize(1);
  }

  @Test
  void aCompileErrorGivesItsMessage() {
    Run run = hive.watch(session, "SELECT absent FROM src").end();

    assertThat(run.getFailure().orElseThrow()).contains("Invalid table alias or column reference");
  }

  @Test
  void aStatementThatHiveCompilesTwiceIsOneRun() {
    // The cost-based optimizer gives up on this one, and Hive tries again without it.
    Watched statement =
        hive.watch(session, "FROM UNIQUEJOIN src a (a.id), src b (b.id) SELECT a.id");

    assertThat(hive.process.log().contains("CBO failed")).as("Hive fell back").isTrue();
    assertThat(statement.runs())
        .map(Run::getStatus)
        .containsExactly(RunStatus.RUNNING, RunStatus.SUCCEEDED);
  }

  @Test
  void explainAnalyzeUsesTheClusterButWritesNothing() {
    List<Run> runs =
        hive.watch(session, "EXPLAIN ANALYZE INSERT INTO src SELECT id FROM src").runs();

    assertThat(runs).flatMap(Run::getOutputs).isEmpty();
    assertThat(runs).flatMap(Run::getJobIds).hasSize(1);
  }

  @Test
  void otherHooksStillSeeWhatHiveGivesThem() {
    session.run("CREATE TABLE old_name (id INT)");
    hive.watch(session, "ALTER TABLE old_name RENAME TO new_name").succeeded();

    assertThat(hive.process.log().lines().filter(line -> line.startsWith("POSTHOOK: Output:")))
        .containsSequence("POSTHOOK: Output: shop@new_name", "POSTHOOK: Output: shop@old_name");
  }

  @Test
  void sessionsSideBySideKeepTheirOwnRows() {
    List<CompletableFuture<Watched>> inserts =
        IntStream.rangeClosed(1, 3)
            .mapToObj(
                rows ->
                    CompletableFuture.supplyAsync(
                        () -> insertRows(rows), task -> new Thread(task).start()))
            .toList();

    assertThat(inserts)
        .map(insert -> insert.join().succeeded().getOutputs().get(0).getRows().orElseThrow())
        .containsExactly(1L, 2L, 3L);
  }

  @Test
  void fiveThousandColumnsAndAMegabyteOfSqlArriveWhole() {
    String columns =
        IntStream.range(0, 5_000).mapToObj(n -> "c" + n + " INT").collect(joining(","));
    session.run("CREATE TEMPORARY TABLE wide (" + columns + ")");
    String sql = "SELECT c1 FROM wide WHERE '" + "x".repeat(1 << 20) + "' = ''";

    Run run = hive.watch(session, sql).succeeded();

    assertThat(run.getStatement().orElseThrow().equals(sql)).as("the text is whole").isTrue();
    assertThat(run.getInputs().get(0).getDefinition().orElseThrow().getColumns()).hasSize(5_000);
  }

  @Test
  void aLongListOfPartitionsIsCutButCounted() {
    session.run("CREATE TABLE many (id INT) PARTITIONED BY (n INT)");
    String partitions =
        IntStream.range(0, 1_001).mapToObj(n -> "PARTITION (n=" + n + ")").collect(joining(" "));
    Watched add = hive.watch(session, "ALTER TABLE many ADD " + partitions);

    Input input = hive.watch(session, "SELECT id FROM many LIMIT 1").succeeded().getInputs().get(0);

    assertThat(input.getPartitions().size()).isEqualTo(1_000);
    assertThat(input.getPartitionCount()).isEqualTo(1_001);
    assertThat(add.ddl().get(0).getChanges().get(0).getPartitions().size()).isEqualTo(1_001);
  }

  private static Watched insertRows(int rows) {
    try (HiveSession own = hive.process.openSession("user" + rows)) {
      return hive.watch(
          own,
          "CREATE TEMPORARY TABLE mine AS SELECT explode(array(1"
              + ", 1".repeat(rows - 1)
              + ")) n");
    }
  }
}
