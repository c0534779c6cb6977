package dev.wakeline.endtoend;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.events.Run;
import dev.wakeline.testbed.Clients;
import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.SchedulerFiles;
import dev.wakeline.testbed.SparkSetup;
import dev.wakeline.testbed.SparkThriftServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** The Thrift server of the PySpark that PYSPARK_HOME names, with several users on JDBC. */
@Tag("full")
@EnabledIfEnvironmentVariable(named = "PYSPARK_HOME", matches = ".+")
class SparkThriftServerIT extends Drill {
  private static final int STATEMENTS = Integer.getInteger("thrift.statements", 240);
  private static final List<String> USERS = List.of("ana", "bo", "chen");
  private static final int STATEMENTS_A_ROUND = 6;
  private static final int ROUNDS_A_SESSION = 100;
  private static final String ACCOUNT = "spark-service";
  private static final String NOTES =
      "CREATE TEMPORARY VIEW notes USING jdbc OPTIONS (dbtable 'notes', url"
          + " 'jdbc:h2:mem:drill;DB_CLOSE_DELAY=-1;INIT=CREATE TABLE IF NOT EXISTS notes (note VARCHAR(20))')";

  /** They fail in analysis and in planning, and Spark may start no execution for them. */
  private static final List<String> UNSTARTED =
      List.of("SELECT missing_#", "SELECT element_at(array(#), 0)");

  /** They fail in the planning of a nested execution, and in a task. */
  private static final List<String> FAILING =
      List.of(
          "INSERT INTO notes VALUES ('# is more than the column holds')",
          "SELECT raise_error('#')");

  /** Each statement that must become a run, with how it ends and who sent it. */
  private final Map<String, String> expected = new ConcurrentHashMap<>();

  private final AtomicInteger rounds = new AtomicInteger();
  private SparkThriftServer server;
  private DrilledSpark spark;

  @BeforeEach
  void startServer() throws Exception {
    Path home = Path.of(System.getenv("PYSPARK_HOME"));
    SparkSetup setup =
        setup(SparkThriftServer.engineLike(home), "spark")
            .environment("SPARK_USER", ACCOUNT)
            .environment(
                SchedulerFiles.AZKABAN, SchedulerFiles.azkaban(folder, "servers", "start_spark", 1))
            .systemProperty("testbed.log.level", "FATAL")
            .conf("spark.sql.codegen.factoryMode", "NO_CODEGEN")
            .conf("spark.sql.adaptive.enabled", "false")
            .jvmOption("-XX:TieredStopAtLevel=" + (STATEMENTS < 10_000 ? 1 : 4))
            .jvmOption("-Xmx1g")
            .jvmOption("-XX:-DisableExplicitGC");
    server = new SparkThriftServer(setup, home);
    spark = new DrilledSpark(setup);
    spark.session.runProgram("ThriftServer.start");
    await()
        .atMost(DrilledEngine.PATIENCE)
        .ignoreExceptions()
        .untilAsserted(() -> server.connect("ana").close());
  }

  @AfterEach
  void stopServer() {
    spark.exit();
  }

  @Test
  void everyStatementIsARunOfItsSenderAndNothingIsKeptOfIt() throws Exception {
    run("ana", "CREATE TABLE orders USING parquet AS SELECT 0 AS id");
    run("bo", "INSERT INTO orders VALUES (1)");
    run("chen", "ALTER TABLE orders ADD COLUMNS (note STRING)");
    runRounds(USERS.size());
    awaitLastRun();
    long heldBefore = await().ignoreExceptions().until(this::heldObjects, held -> held > 0);
    long heapBefore = spark.measure("Meters.liveHeapBytes");

    runRounds(STATEMENTS / STATEMENTS_A_ROUND);
    awaitLastRun();

    // Even one object for each statement of one of the six kinds would be more.
    long heldAfter =
        await()
            .atMost(DrilledEngine.PATIENCE)
            .ignoreExceptions()
            .until(this::heldObjects, held -> held < heldBefore + 30);
    long heapAfter = spark.measure("Meters.liveHeapBytes");
    spark.exit();
    await().untilAsserted(() -> assertThat(ledger.states()).containsExactly("stopped"));
    List<JsonNode> runs = collector.api().list("runs");
    System.out.printf(
        Locale.ROOT,
        "%d runs; objects held %d, then %d; live heap %d MB, then %d MB%n",
        runs.size(),
        heldBefore,
        heldAfter,
        heapBefore >> 20,
        heapAfter >> 20);
    assertThat(withoutTheirOneRun(runs)).isEmpty();
    assertThat(runs).extracting(run -> run.get("serviceUser").asText()).containsOnly(ACCOUNT);
    assertThat(runs).extracting(run -> run.get("status").asText()).doesNotContain("running");
    assertThat(StoredEvents.runs(folder.resolve("data"))).isNotEmpty().allMatch(Run::getPooled);
    assertThat(ledger.gaps("missing")).isEmpty();
    assertThat(ledger.eventsLost()).isZero();
    assertThat(collector.api().list("dead-letters")).isEmpty();
    assertThat(spark.warnings()).isEmpty();
  }

  @Test
  void aSessionHasTheJobThatItsClientsAgentNamesAndNotTheServers() throws Exception {
    ProcessBuilder client =
        new Clients(folder.resolve("client"))
            .jdbc(
                HiveEngine.HIVE_4_MR,
                List.of("-javaagent:" + Datax.agentJar()),
                server.url(),
                "SELECT 'scheduled'");
    client
        .environment()
        .put(SchedulerFiles.AZKABAN, SchedulerFiles.azkaban(folder, "daily", "report", 41));
    assertThat(client.start().waitFor()).isZero();
    run("ana", "SELECT 'by hand'");

    await()
        .atMost(DrilledEngine.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(collector.api().list("runs"))
                    .filteredOn(run -> run.get("statement").asText().startsWith("SELECT '"))
                    .map(
                        run ->
                            run.get("statement").asText()
                                + " "
                                + run.path("schedulerJob").path("job").asText("none"))
                    .containsExactlyInAnyOrder(
                        "SELECT 'scheduled' report", "SELECT 'by hand' none"));
  }

  private void run(String user, String sql) throws SQLException {
    try (Connection session = server.connect(user)) {
      execute(session, sql);
    }
    expected.put(sql, "succeeded " + user);
  }

  /** The users work at once, and each opens a new session now and then. */
  private void runRounds(int count) throws Exception {
    ExecutorService clients = Executors.newFixedThreadPool(USERS.size());
    try {
      List<Future<?>> sessions = new ArrayList<>();
      int each = Math.min(ROUNDS_A_SESSION, count / USERS.size());
      for (int done = 0; done < count; done += each) {
        String user = USERS.get(sessions.size() % USERS.size());
        int share = Math.min(each, count - done);
        sessions.add(clients.submit(() -> runSession(user, share)));
      }
      for (Future<?> session : sessions) {
        session.get();
      }
    } finally {
      clients.shutdownNow();
    }
  }

  private int runSession(String user, int count) throws SQLException {
    try (Connection session = server.connect(user)) {
      execute(session, NOTES);
      for (int done = 0; done < count; done++) {
        runRound(session, user, rounds.incrementAndGet());
      }
    }
    return count;
  }

  /** A write, a query with a job and one without, a setting, and two statements that fail. */
  private void runRound(Connection session, String user, int round) throws SQLException {
    for (String succeeding : List.of("INSERT INTO notes VALUES ('#')", "SELECT #", "VALUES (#)")) {
      String sql = succeeding.replace("#", Integer.toString(round));
      execute(session, sql);
      expected.put(sql, "succeeded " + user);
    }
    execute(session, "SET round=" + round);
    fail(session, UNSTARTED, round);
    expected.put(fail(session, FAILING, round), "failed " + user);
  }

  private static String fail(Connection session, List<String> choices, int round) {
    String sql = choices.get(round % choices.size()).replace("#", Integer.toString(round));
    assertThatThrownBy(() -> execute(session, sql)).isInstanceOf(SQLException.class);
    return sql;
  }

  private static void execute(Connection session, String sql) throws SQLException {
    try (Statement statement = session.createStatement()) {
      statement.execute(sql);
    }
  }

  private void awaitLastRun() throws SQLException {
    String last = "SELECT 'after round " + rounds + "'";
    run("ana", last);
    await()
        .atMost(DrilledEngine.PATIENCE)
        .until(() -> collector.api().get("runs").findValuesAsText("statement").contains(last));
  }

  private List<String> withoutTheirOneRun(List<JsonNode> runs) {
    Map<String, String> received =
        runs.stream()
            .filter(run -> expected.containsKey(run.get("statement").asText()))
            .collect(
                toMap(
                    run -> run.get("statement").asText(),
                    run -> run.get("status").asText() + " " + run.get("user").asText(),
                    (first, second) -> first + ", " + second));
    return expected.keySet().stream()
        .filter(sql -> !expected.get(sql).equals(received.get(sql)))
        .map(sql -> sql + ": " + received.get(sql))
        .toList();
  }

  /** Throws if the listener changes a collection meanwhile. */
  private long heldObjects() {
    return spark.measure("ListenerState.heldObjects");
  }
}
