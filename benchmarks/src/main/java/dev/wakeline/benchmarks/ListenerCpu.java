package dev.wakeline.benchmarks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The CPU time of the listener and of OpenLineage's, on the same statements in one driver. */
final class ListenerCpu {
  private static final int WIDE_COLUMNS = 300;
  private static final int BRANCHES = 50;
  private static final int WARM_UP_ROUNDS = 2;

  /** Spark names a queue's thread after the queue, and the listener has one of its own. */
  private static final String OUR_THREADS = ".*wakeline.*|Keep-Alive-Timer";

  private static final String THEIR_THREADS = "spark-listener-group-shared|openlineage.*";

  /** The statement is made from a number that no other has, and writes that many columns. */
  private record Workload(String name, int perRound, int columns, IntFunction<String> sql) {}

  private static final List<Workload> WORKLOADS =
      List.of(
          new Workload(
              "`INSERT … SELECT`, 3 columns",
              150,
              3,
              n -> "INSERT OVERWRITE TABLE paid SELECT * FROM orders WHERE id <> " + n),
          new Workload(
              "CTAS of a join and a grouping",
              20,
              3,
              n ->
                  "CREATE TABLE totals_"
                      + n
                      + " USING parquet AS SELECT o.buyer, sum(o.amount) AS amount,"
                      + " max(p.id) AS id FROM orders o JOIN paid p ON p.id = o.id GROUP BY 1"),
          new Workload(
              "`INSERT … SELECT`, " + WIDE_COLUMNS + " columns",
              10,
              WIDE_COLUMNS,
              n -> "INSERT OVERWRITE TABLE wide_copy SELECT * FROM wide WHERE c0 <> " + n),
          new Workload(
              "`INSERT` of a union of " + BRANCHES + " tables",
              5,
              3,
              n ->
                  "INSERT OVERWRITE TABLE paid "
                      + join(
                          BRANCHES,
                          branch -> "SELECT * FROM branch_" + branch + " WHERE id <> " + n,
                          " UNION ALL ")));

  /** Longer than the listener gathers events, so that each statement pays for a batch by itself. */
  private static final Duration APART = Duration.ofSeconds(1);

  private static final int RUNS_APART = 10;

  private final Path folder;
  private final ServedCollector collector;
  private int statements;

  ListenerCpu(Path folder, ServedCollector collector) {
    this.folder = folder;
    this.collector = collector;
  }

  void measure() throws IOException, InterruptedException {
    try (OpenLineageServer server = new OpenLineageServer();
        SparkProcess spark = SparkProcess.start(setup(server));
        SparkSession session = spark.openSession()) {
      createTables(session);
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        for (Workload workload : WORKLOADS) {
          run(workload, Duration.ZERO, session, server);
        }
      }
      Report.table(
          "Statement", "Runs", "Wakeline", "OpenLineage", "Its events a statement", "Ratio");
      for (Workload workload : WORKLOADS) {
        report(workload, Duration.ZERO, session, server);
      }
      for (Workload workload : WORKLOADS) {
        report(
            new Workload(
                workload.name + ", a second apart",
                Math.min(workload.perRound, RUNS_APART),
                workload.columns,
                workload.sql),
            APART,
            session,
            server);
      }
    }
  }

  private void report(
      Workload workload, Duration pause, SparkSession session, OpenLineageServer server)
      throws IOException, InterruptedException {
    int eventsBefore = server.events();
    ThreadCpu cpu = run(workload, pause, session, server);
    double ours = cpu.millis(OUR_THREADS) / workload.perRound;
    double theirs = cpu.millis(THEIR_THREADS) / workload.perRound;
    Report.row(
        workload.name,
        workload.perRound,
        Report.millis(ours),
        Report.millis(theirs),
        (server.events() - eventsBefore) / workload.perRound,
        Report.ratio(ours, theirs));
  }

  private SparkSetup setup(OpenLineageServer server) {
    return collector
        .spark(folder)
        .jvmOption(ServedCollector.BOTH_COMPILERS)
        .openLineage(folder.resolve("unused"))
        .conf("spark.openlineage.transport.type", "http")
        .conf("spark.openlineage.transport.url", server.url());
  }

  private static void createTables(SparkSession session) {
    session.runScript(
        """
        CREATE TABLE orders USING parquet AS SELECT 0L AS id, 'a' AS buyer, 9.5D AS amount;
        CREATE TABLE paid LIKE orders;
        CREATE TABLE wide USING parquet AS SELECT %s;
        CREATE TABLE wide_copy LIKE wide;
        """
            .formatted(join(WIDE_COLUMNS, column -> "0 AS c" + column, ", ")));
    // Empty, as a task for each would only make the run longer.
    for (int branch = 0; branch < BRANCHES; branch++) {
      session.run("CREATE TABLE branch_" + branch + " LIKE orders");
    }
    session.run("INSERT INTO branch_0 SELECT * FROM orders");
  }

  /** Counts from the first statement until both sides have delivered the last. */
  private ThreadCpu run(
      Workload workload, Duration pause, SparkSession session, OpenLineageServer server)
      throws IOException, InterruptedException {
    ThreadCpu cpu = new ThreadCpu(session);
    List<String> texts = new ArrayList<>();
    for (int count = 0; count < workload.perRound; count++) {
      texts.add(workload.sql.apply(++statements));
      session.run(texts.get(count));
      Thread.sleep(pause.toMillis());
      cpu.sample();
    }
    session.runProgram("Meters.awaitListeners");
    collector.awaitCaughtUp(texts.get(texts.size() - 1));
    cpu.sample();

    JsonNode runs = collector.get("runs?limit=" + workload.perRound).path("items");
    for (String text : texts) {
      requireTraced("Wakeline", tracedColumns(runs, text), workload, text);
      requireTraced("OpenLineage", server.tracedColumns(text), workload, text);
    }
    List<String> lines = new ArrayList<>(List.of("", workload.name));
    lines.addAll(cpu.lines());
    Files.write(
        folder.resolve("threads.txt"), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    return cpu;
  }

  private static long tracedColumns(JsonNode runs, String statement) {
    return runs.valueStream()
        .filter(run -> run.path("statement").asText().equals(statement))
        .flatMap(run -> run.at("/outputs/0/columns").valueStream())
        .filter(column -> !column.path("sources").isEmpty())
        .count();
  }

  private static void requireTraced(String side, long traced, Workload workload, String text) {
    if (traced != workload.columns) {
      throw new IllegalStateException(
          "%s gave sources for %s of the %s columns of: %.80s"
              .formatted(side, traced, workload.columns, text));
    }
  }

  private static String join(int count, IntFunction<String> part, String separator) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }
}
