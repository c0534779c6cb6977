package dev.wakeline.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SourceState;
import dev.wakeline.testbed.WatchedHive.Watched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A listening HiveServer2 that acts as itself, and whose sessions each load the hook's jar anew.
 */
@Tag("full")
class HiveServerIT {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static WatchedHive hive;

  @BeforeAll
  static void start() throws IOException {
    hive =
        new WatchedHive(
            new HiveSetup(HiveEngine.HIVE_4_TEZ, folder)
                .listening()
                .auxiliaryHook()
                // Allows reflect, with which a statement can take its time.
                .site("hive.server2.builtin.udf.blacklist", "in_file")
                .site("hive.fetch.task.conversion", "none"));
    // The session that loads the hook first is gone before the others begin.
    try (HiveSession first = hive.process.openSession("etl")) {
      first.run("CREATE TABLE src AS SELECT explode(array(1, 2, 3, 4)) AS id");
    }
  }

  @AfterAll
  static void allSessionsWereOneSourceThatLostNothing() {
    List<String> warnings = hive.warnings();
    hive.close();

    assertThat(warnings).isEmpty();
    assertOneWholeSource(hive.collector);
  }

  @Test
  void sessionsSideBySideKeepTheirOwnUsersTablesAndRows() {
    List<CompletableFuture<Watched>> statements =
        IntStream.rangeClosed(1, 4).mapToObj(rows -> inBackground(() -> copy(rows))).toList();

    for (int rows = 1; rows <= 4; rows++) {
      Watched statement = statements.get(rows - 1).join();
      Run run = statement.succeeded();
      assertThat(statement.runs()).hasSize(2);
      assertThat(run.getUser()).hasValue("analyst" + rows);
      assertThat(run.getServiceUser()).hasValue(System.getProperty("user.name"));
      assertThat(run.getClientAddress()).hasValue("127.0.0.1");
      assertThat(EventSummary.of(run, statement.ddl()))
          .containsExactly(
              "in default.src",
              "out default.copy%d OVERWRITE rows %<d".formatted(rows),
              "ddl CREATE default.copy%d MANAGED text (id int)".formatted(rows));
    }
    assertThat(statements).map(s -> s.join().end().getSessionId()).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mr", "tez"})
  void aCancelledStatementEndsAsFailed(String runtime) {
    String user = "analyst_" + runtime;
    try (HiveSession session =
        hive.process.openSession(user, Map.of("hive.execution.engine", runtime))) {
      CompletableFuture<Watched> statement = startSleeping(session, user, 10_000);
      session.cancel();

      assertThat(statement.join().result.succeeded()).isFalse();
      assertThat(statement.join().runs())
          .map(Run::getStatus)
          .containsExactly(RunStatus.RUNNING, RunStatus.FAILED);
    }
  }

  @Test
  void aStatementEndsEvenIfCaptureIsSwitchedOffWhileItRuns() throws IOException {
    Path off = folder.resolve("spool/off");
    try (HiveSession session = hive.process.openSession("nightly")) {
      CompletableFuture<Watched> statement = startSleeping(session, "nightly", 30_000);
      Files.createFile(off);
      try {
        awaitState(SourceState.PAUSED);
        session.cancel();
        assertThat(statement.join().end().getStatus()).isEqualTo(RunStatus.FAILED);
        session.run("SHOW TABLES");
      } finally {
        Files.delete(off);
        awaitState(SourceState.LISTENING);
      }
      assertThat(runsOf("nightly")).as("none of what began during the pause").hasSize(2);
    }
  }

  @Test
  void theCommandLineClientDeliversItsEventsAsItExits(@TempDir Path own) throws Exception {
    try (RecordingCollector collector = new RecordingCollector()) {
      int status =
          HiveCommandLine.run(
              new HiveSetup(HiveEngine.HIVE_4_MR, own)
                  .lifetimeHook()
                  .site("wakeline.url", collector.url()),
              "CREATE TABLE two AS SELECT explode(array(1, 2)) AS id; SELECT absent FROM two");

      assertThat(status).isNotZero();
      assertThat(collector.bodies(Run.class))
          .as(Files.readString(own.resolve("hive.log")))
          .allMatch(run -> run.getUser().orElseThrow().equals(System.getProperty("user.name")))
          .allMatch(run -> run.getClientAddress().isEmpty())
          .filteredOn(run -> run.getStatus() != RunStatus.RUNNING)
          .flatMap(run -> EventSummary.of(run, List.of()))
          .containsExactly("out default.two OVERWRITE rows 2", "failed", "partial");
      assertOneWholeSource(collector);
    }
  }

  private static void assertOneWholeSource(RecordingCollector collector) {
    List<RecordingCollector.Event> events = collector.events();
    assertThat(events.stream().map(event -> event.envelope().getSource().getId()).distinct())
        .hasSize(1);
    assertThat(events)
        .map(event -> event.envelope().getSequence())
        .isEqualTo(LongStream.rangeClosed(1, events.size()).boxed().toList());
    assertThat(state(collector)).isEqualTo(SourceState.STOPPED);
  }

  private static Watched copy(int rows) {
    try (HiveSession session = hive.process.openSession("analyst" + rows)) {
      return hive.watch(
          session, "CREATE TABLE copy%d AS SELECT id FROM src WHERE id <= %<d".formatted(rows));
    }
  }

  /** Returns once the statement's start has arrived. */
  private static CompletableFuture<Watched> startSleeping(
      HiveSession session, String user, int millis) {
    String sql = "SELECT reflect('java.lang.Thread', 'sleep', %dL) FROM src WHERE id = 1";
    CompletableFuture<Watched> statement =
        inBackground(() -> hive.watch(session, sql.formatted(millis)));
    await().atMost(Duration.ofMinutes(1)).until(() -> !runsOf(user).isEmpty());
    return statement;
  }

  private static List<Run> runsOf(String user) {
    return hive.collector.bodies(Run.class).stream()
        .filter(run -> run.getUser().orElseThrow().equals(user))
        .toList();
  }

  private static void awaitState(SourceState state) {
    await().until(() -> state(hive.collector) == state);
  }

  private static SourceState state(RecordingCollector collector) {
    List<Heartbeat> beats = collector.bodies(Heartbeat.class);
    return beats.get(beats.size() - 1).getState();
  }

  private static CompletableFuture<Watched> inBackground(Supplier<Watched> statement) {
    return CompletableFuture.supplyAsync(statement, task -> new Thread(task).start());
  }
}
