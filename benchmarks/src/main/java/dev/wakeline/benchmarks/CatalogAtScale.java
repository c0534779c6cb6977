package dev.wakeline.benchmarks;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;

/** Search and the pages, in a catalog of 100,000 tables. One that is loaded already is kept. */
final class CatalogAtScale {
  private static final int TABLES = Integer.getInteger("tables", 100_000);
  private static final int RUNS = Integer.getInteger("runs", 30_000);

  private final ServedCollector collector;
  private final MadeUpWarehouse warehouse = new MadeUpWarehouse(TABLES);

  CatalogAtScale(ServedCollector collector) {
    this.collector = collector;
  }

  void measure() throws IOException {
    if (collector.eventsReceived() == 0) {
      load();
    }
    await("the index, after an upgrade")
        .atMost(Duration.ofMinutes(20))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> !collector.get("search?limit=1").get("indexing").asBoolean());
    if (System.getProperty("pages") == null) {
      new SearchTimes(warehouse, collector).measure();
    }
    new PageTimes(collector).measure();
    collector.stop();
  }

  private void load() throws IOException {
    WarehouseLoad load = new WarehouseLoad(warehouse, collector);
    Report.table("Loaded through ingest", "Time", "The collector's CPU time");
    long startedAt = System.nanoTime();
    long cpuBefore = collector.cpuNanos();
    long columns = load.sendTables();
    report(TABLES + " tables with " + columns + " columns", startedAt, cpuBefore);
    startedAt = System.nanoTime();
    cpuBefore = collector.cpuNanos();
    load.sendRuns(RUNS);
    report(RUNS + " runs", startedAt, cpuBefore);
    if (collector.get("status").get("deadLetters").asLong() > 0) {
      throw new IllegalStateException("Some events were refused: " + collector.get("dead-letters"));
    }
  }

  private void report(String what, long startedAt, long cpuBefore) {
    Report.row(
        what,
        Report.seconds(System.nanoTime() - startedAt),
        Report.seconds(collector.cpuNanos() - cpuBefore));
  }
}
