package dev.wakeline.benchmarks;

import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The live heap of a driver with the listener and of one without, over the same statements. */
final class DriverHeap {
  private static final int STATEMENTS = 10_000;
  private static final int BETWEEN_READINGS = 2_000;

  /** Spark's cleaner frees what a collection has shown to be unused. */
  private static final Duration CLEANING = Duration.ofSeconds(1);

  private static final String FAILING_JOB = "SELECT raise_error('no') FROM orders";
  private static final String FAILING_COMMAND = "CREATE VIEW recent AS SELECT id FROM orders";

  /** Its database is in the driver's memory, so that a write is quick. */
  private static final String TABLE =
      "CREATE TABLE %1$s USING jdbc OPTIONS (dbtable '%1$s', url 'jdbc:h2:mem:%1$s;"
          + "DB_CLOSE_DELAY=-1;INIT=CREATE TABLE IF NOT EXISTS %1$s AS SELECT 1 AS id')";

  /** Few run a job, which takes three times as long as defining a view. */
  private static final List<String> CYCLE =
      List.of(
          "CREATE OR REPLACE VIEW recent AS SELECT id * 2 AS id FROM orders",
          "ALTER VIEW recent AS SELECT id FROM orders WHERE id > 0",
          "INSERT INTO paid SELECT id FROM recent WHERE false",
          "ALTER VIEW recent AS SELECT max(id) AS id FROM orders",
          "SELECT id FROM orders WHERE false",
          "ALTER VIEW recent AS SELECT id FROM orders JOIN paid USING (id)",
          FAILING_JOB,
          "ALTER VIEW recent AS SELECT id FROM orders UNION ALL SELECT id FROM paid",
          FAILING_COMMAND,
          "ALTER VIEW recent AS SELECT id FROM orders ORDER BY id",
          "SELECT id FROM recent WHERE false",
          "ALTER VIEW recent AS SELECT coalesce(id, 0) AS id FROM orders");

  private final Path folder;
  private final ServedCollector collector;

  DriverHeap(Path folder, ServedCollector collector) {
    this.folder = folder;
    this.collector = collector;
  }

  void measure() throws IOException, InterruptedException {
    try (SparkProcess watched = start("watched", SparkSetup.LISTENER_CLASS);
        SparkProcess bare = start("bare")) {
      SparkSession watchedSession = watched.openSession();
      SparkSession bareSession = bare.openSession();
      for (String table : List.of("orders", "paid")) {
        watchedSession.run(TABLE.formatted(table));
        bareSession.run(TABLE.formatted(table));
      }
      Report.table("Statements", "Live heap with the listener", "Without", "Difference");
      for (int done = 0; done < STATEMENTS; done += BETWEEN_READINGS) {
        int first = done;
        CompletableFuture<Void> beside = CompletableFuture.runAsync(() -> run(bareSession, first));
        run(watchedSession, first);
        beside.join();
        String marker = "SELECT " + done + " FROM orders";
        watchedSession.run(marker);
        bareSession.run(marker);
        collector.awaitCaughtUp(marker);
        long with = settledBytes(watched);
        long without = settledBytes(bare);
        Report.row(
            done + BETWEEN_READINGS,
            Report.megabytes(with),
            Report.megabytes(without),
            Report.megabytes(with - without));
      }
    }
    requireAllReported();
  }

  private SparkProcess start(String name, String... listeners) {
    return SparkProcess.start(
        collector
            .spark(folder.resolve(name))
            .listeners(listeners)
            .conf("spark.sql.catalogImplementation", "in-memory")
            .systemProperty("testbed.log.level", "OFF"));
  }

  private static void run(SparkSession session, int first) {
    for (int number = first; number < first + BETWEEN_READINGS; number++) {
      String sql = CYCLE.get(number % CYCLE.size());
      boolean meantToFail = sql.equals(FAILING_JOB) || sql.equals(FAILING_COMMAND);
      // No two texts are alike, so that a cache by text would show.
      if (session.execute(sql + " /* " + number + " */").succeeded() == meantToFail) {
        throw new IllegalStateException("This did not end as it was meant to: " + sql);
      }
    }
  }

  private static long settledBytes(SparkProcess spark) throws IOException, InterruptedException {
    LiveHeap.bytes(spark);
    Thread.sleep(CLEANING.toMillis());
    return LiveHeap.bytes(spark);
  }

  private void requireAllReported() throws IOException {
    long reported =
        collector.api().list("runs", "limit", "500").stream()
            .filter(run -> run.path("statement").asText().matches(".* /\\* \\d+ \\*/"))
            .filter(run -> !run.path("inputs").isEmpty())
            .filter(
                run ->
                    run.path("outputs").isEmpty()
                        || !run.at("/outputs/0/columns/0/sources").isEmpty())
            .count();
    if (reported != STATEMENTS) {
      throw new IllegalStateException(
          "The catalog has the lineage of " + reported + " statements, not " + STATEMENTS);
    }
  }
}
