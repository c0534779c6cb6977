package dev.wakeline.benchmarks;

import dev.wakeline.testbed.Clients;
import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.SchedulerFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The same programs with the agent and without it, in turns. */
final class AgentOverhead {
  private static final int ROUNDS = 15;
  private static final int LONG_ROUNDS = 5;
  private static final long RECORDS = 20_000_000;

  private final Path folder;
  private final ServedCollector collector;
  private final List<String> agent;

  AgentOverhead(Path folder, ServedCollector collector) {
    this.folder = folder;
    this.collector = collector;
    this.agent = collector.agentOptions(folder.resolve("spool"));
  }

  void measureDatax() throws IOException, InterruptedException {
    Datax datax = new Datax(folder.resolve("datax"));
    Path one =
        Files.writeString(
            datax.folder().resolve("one.json"), Datax.job(Datax.greetings(1), Datax.console(true)));
    Path many =
        Files.writeString(
            datax.folder().resolve("many.json"),
            Datax.job(Datax.greetings(RECORDS), Datax.console(false)));
    Launches.table(Datax.isReal() ? "DataX" : "The stand-in for DataX");
    Launches brief = new Launches(ROUNDS, agent, "hello", options -> datax.command(one, options));
    brief.reportStart("Launch to the first record");
    brief.reportExit("Launch to exit, one record");
    new Launches(LONG_ROUNDS, agent, "", options -> datax.command(many, options))
        .reportExit("Launch to exit, 20 million records");
    new Launches(
            ROUNDS,
            agent,
            "",
            options -> datax.java(Stream.concat(options.stream(), Stream.of("-version")).toList()))
        .reportExit("Another program: `java -version`");
    requireRuns(ROUNDS + LONG_ROUNDS);
  }

  void measureClients() throws IOException, InterruptedException {
    Launches.table("Client");
    new Launches(ROUNDS, agent, "unawaited is fine", options -> mapReduce(options, "unawaited"))
        .reportStart("MapReduce: launch to submission");
    new Launches(ROUNDS, agent, "", options -> mapReduce(options, "new"))
        .reportExit("MapReduce: launch to exit, one local job");
    requireRuns(2 * ROUNDS);
    try (HiveProcess hive =
        HiveProcess.start(
            new HiveSetup(HiveEngine.HIVE_4_MR, folder.resolve("hive")).hooks().listening())) {
      hive.openSession().close();
      Clients clients = new Clients(folder.resolve("jdbc"));
      Launches.Command plain =
          options -> clients.jdbc(HiveEngine.HIVE_4_MR, options, hive.jdbcUrl(), "SELECT 1");
      new Launches(ROUNDS, agent, "", options -> scheduled(plain.with(options)))
          .reportExit("Hive JDBC under Azkaban: launch to exit, one query");
      new Launches(ROUNDS, agent, "", plain)
          .reportExit("Hive JDBC under no scheduler, where it does nothing");
    }
  }

  private ProcessBuilder mapReduce(List<String> options, String job) throws IOException {
    Path own = Files.createTempDirectory(folder, "client");
    Files.writeString(Files.createDirectory(own.resolve("in")).resolve("lines"), "hello\n");
    return scheduled(new Clients(own).mapReduce(options, job));
  }

  private ProcessBuilder scheduled(ProcessBuilder client) {
    client
        .environment()
        .put(SchedulerFiles.AZKABAN, SchedulerFiles.azkaban(folder, "daily", "copy", 1));
    return client;
  }

  /** A job that exits before it has sent its end leaves that to the next. */
  private void requireRuns(int count) throws IOException, InterruptedException {
    collector.awaitApplied();
    if (collector.api().list("runs").size() < count) {
      throw new IllegalStateException("The agent did not report every job.");
    }
  }
}
