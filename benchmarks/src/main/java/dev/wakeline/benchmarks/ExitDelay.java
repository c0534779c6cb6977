package dev.wakeline.benchmarks;

import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The time from an application's last statement to its JVM's end, while the collector hangs. */
final class ExitDelay {
  private static final int ROUNDS = 3;

  private enum Ending {
    STOP("`spark.stop()`, then exit"),
    EXIT("Exit alone");

    final String title;

    Ending(String title) {
      this.title = title;
    }
  }

  private final Path folder;
  private final ServedCollector collector;

  ExitDelay(Path folder, ServedCollector collector) {
    this.folder = folder;
    this.collector = collector;
  }

  void measure() throws IOException, InterruptedException {
    collector.hang();
    Report.table("Ending", "Runs", "Collector hanging", "No listener", "Later by", "At worst");
    for (Ending ending : Ending.values()) {
      Timings watched = new Timings();
      Timings bare = new Timings();
      Timings delays = new Timings();
      for (int round = 0; round < ROUNDS; round++) {
        Path home = folder.resolve(ending.name() + round);
        try (SparkProcess with = SparkProcess.start(setup(home.resolve("watched")));
            SparkProcess without = SparkProcess.start(setup(home.resolve("bare")).listeners())) {
          CompletableFuture<SparkSession> beside =
              CompletableFuture.supplyAsync(() -> warm(without));
          SparkSession session = warm(with);
          long bareNanos = end(without, beside.join(), ending);
          long watchedNanos = end(with, session, ending);
          bare.add(bareNanos);
          watched.add(watchedNanos);
          delays.add(watchedNanos - bareNanos);
        }
        requireEventsKept(home.resolve("watched/spool"));
      }
      Report.row(
          ending.title,
          ROUNDS,
          Report.millis(watched.medianMillis()),
          Report.millis(bare.medianMillis()),
          Report.millis(delays.medianMillis()),
          Report.millis(delays.percentileMillis(100)));
    }
    collector.resume();
  }

  private SparkSetup setup(Path home) {
    return collector.spark(home).conf("spark.sql.catalogImplementation", "in-memory");
  }

  private static SparkSession warm(SparkProcess spark) {
    SparkSession session = spark.openSession();
    session.run("CREATE TABLE orders USING csv AS SELECT 1 AS id");
    return session;
  }

  private static long end(SparkProcess spark, SparkSession session, Ending ending) {
    session.run("CREATE TABLE paid USING csv AS SELECT id FROM orders");
    long start = System.nanoTime();
    if (ending == Ending.STOP) {
      session.stop();
    }
    spark.close();
    return System.nanoTime() - start;
  }

  private static void requireEventsKept(Path spool) throws IOException {
    try (Stream<Path> files = Files.walk(spool)) {
      if (files.noneMatch(file -> file.getFileName().toString().endsWith(".avro"))) {
        throw new IllegalStateException("The application left no events in " + spool);
      }
    }
  }
}
