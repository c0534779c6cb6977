package dev.wakeline.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wakeline.testbed.Checkout;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The time that the hook takes of the query's thread, beside Hive's own LineageLogger. */
final class QueryThreadTime {
  private static final int WIDE_COLUMNS = 300;
  private static final int WARM_UP_ROUNDS = 3;
  private static final int MEASURED_ROUNDS = 2;

  /** The statement runs {@code perRound} times in each round. */
  private record Workload(
      String name, String sql, int perRound, Timings ours, Timings theirHook, Timings theirTotal) {
    Workload(String name, String sql, int perRound) {
      this(name, sql, perRound, new Timings(), new Timings(), new Timings());
    }

    void add(String line) {
      ours.add(nanos(line, 0));
      theirHook.add(nanos(line, 1));
      theirTotal.add(nanos(line, 1) + nanos(line, 2));
    }
  }

  private final List<Workload> workloads =
      List.of(
          new Workload(
              "`INSERT … SELECT`, 5 columns",
              "INSERT OVERWRITE TABLE paid SELECT * FROM orders WHERE status = 'paid'",
              100),
          new Workload("`SELECT`, " + WIDE_COLUMNS + " columns", "SELECT * FROM wide", 30),
          new Workload("`SELECT`, 5 columns", "SELECT * FROM orders WHERE status = 'paid'", 100));

  private final Path folder;
  private final Path timingsFile;
  private final Path lineageLog;
  private final ServedCollector collector;

  QueryThreadTime(Path folder, ServedCollector collector) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.timingsFile = folder.resolve("timings.txt");
    this.lineageLog = folder.resolve("lineage.log");
    this.collector = collector;
  }

  void measure() throws IOException {
    try (HiveProcess hive = HiveProcess.start(setup());
        HiveSession session = hive.openSession("benchmark")) {
      createTables(session);
      for (int round = 0; round < WARM_UP_ROUNDS + MEASURED_ROUNDS; round++) {
        for (Workload workload : workloads) {
          List<String> lines = run(session, workload);
          if (round >= WARM_UP_ROUNDS) {
            lines.forEach(workload::add);
          }
        }
      }
      collector.awaitCaughtUp(workloads.get(workloads.size() - 1).sql);
    }
    requireLineageWasLogged();
    print();
  }

  private HiveSetup setup() throws IOException {
    Path logging =
        Files.writeString(
            folder.resolve("logging.properties"),
            """
            rootLogger.level = WARN
            rootLogger.appenderRef.console.ref = console
            appender.console.type = Console
            appender.console.name = console
            appender.console.target = SYSTEM_ERR
            appender.lineage.type = File
            appender.lineage.name = lineage
            appender.lineage.fileName = ${sys:benchmarks.lineage}
            logger.lineage.name = %s
            logger.lineage.level = INFO
            logger.lineage.additivity = false
            logger.lineage.appenderRef.lineage.ref = lineage
            """
                .formatted(StopwatchHook.LINEAGE_LOGGER));
    return collector
        .hive(folder)
        .hooks(StopwatchHook.NAME)
        .extraJar(Checkout.built("benchmarks/target/classes"))
        .jvmOption("-javaagent:" + Checkout.built("benchmarks/target/wakeline-benchmarks.jar"))
        // What Hive turns on when it finds LineageLogger's name among the hooks.
        .site("hive.lineage.hook.info.enabled", "true")
        .systemProperty("log4j2.configurationFile", logging.toString())
        .systemProperty("benchmarks.lineage", lineageLog.toString())
        .systemProperty(StopwatchHook.FILE_PROPERTY, timingsFile.toString());
  }

  private static void createTables(HiveSession session) {
    session.runScript(
        """
        CREATE TABLE orders (id BIGINT, buyer STRING, status STRING, amount DOUBLE, note STRING);
        CREATE TABLE paid LIKE orders;
        INSERT INTO orders VALUES (1, 'a', 'paid', 9.5, ''), (2, 'b', 'open', 3, '');
        """);
    session.run(
        IntStream.range(0, WIDE_COLUMNS)
            .mapToObj(column -> "c" + column + " STRING")
            .collect(joining(", ", "CREATE TABLE wide (", ")")));
  }

  private List<String> run(HiveSession session, Workload workload) throws IOException {
    for (int count = 0; count < workload.perRound; count++) {
      session.run(workload.sql);
    }
    List<String> lines = Files.readAllLines(timingsFile);
    return lines.subList(lines.size() - workload.perRound, lines.size());
  }

  private static long nanos(String line, int field) {
    return Long.parseLong(line.split(" ", -1)[field]);
  }

  private void requireLineageWasLogged() throws IOException {
    int statements =
        (WARM_UP_ROUNDS + MEASURED_ROUNDS) * workloads.stream().mapToInt(Workload::perRound).sum();
    try (Stream<String> lines = Files.lines(lineageLog)) {
      if (lines.filter(line -> line.contains("\"edgeType\":\"PROJECTION\"")).count() < statements) {
        throw new IllegalStateException(
            "LineageLogger did not log every statement to " + lineageLog);
      }
    }
  }

  private void print() throws IOException {
    Report.table(
        "Statement",
        "Runs",
        "Wakeline",
        "LineageLogger, in all",
        "Ratio",
        "Its post hook alone",
        "Ratio");
    for (Workload workload : workloads) {
      double ours = workload.ours.medianMillis();
      Report.row(
          workload.name,
          workload.ours.count(),
          medianAndP99(workload.ours),
          medianAndP99(workload.theirTotal),
          Report.ratio(ours, workload.theirTotal.medianMillis()),
          medianAndP99(workload.theirHook),
          Report.ratio(ours, workload.theirHook.medianMillis()));
    }
    Report.table("First statement of a new JVM", "Wakeline");
    Report.row(
        "`CREATE TABLE`", Report.millis(nanos(Files.readAllLines(timingsFile).get(0), 0) / 1e6));
  }

  private static String medianAndP99(Timings timings) {
    return Report.millis(timings.medianMillis())
        + " (p99 "
        + Report.millis(timings.percentileMillis(99))
        + ")";
  }
}
