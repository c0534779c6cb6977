package dev.wakeline.benchmarks;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;

/** Search and the pages, in a catalog of 100,000 tables. What is loaded already is kept. */
final class CatalogAtScale {
  private static final int TABLES = Integer.getInteger("tables", 100_000);
  private static final int RUNS = Integer.getInteger("runs", 30_000);

  private final ServedCollector collector;
  private final MadeUpWarehouse warehouse = new MadeUpWarehouse(TABLES);

  CatalogAtScale(ServedCollector collector) {
    this.collector = collector;
  }

  void measure() throws IOException {
    load();
    await("the index, after an upgrade")
        .atMost(Duration.ofMinutes(20))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> !collector.get("search?limit=1").get("indexing").asBoolean());
    await("the alerts")
        .atMost(Duration.ofMinutes(20))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> !collector.get("alerts?limit=1").get("items").isEmpty());
    collector.awaitIdle();
    if (System.getProperty("pages") == null) {
      new SearchTimes(warehouse, collector).measure();
    }
    new PageTimes(collector).measure();
    collector.stop();
  }

  private void load() throws IOException {
    Report.table("Loaded through ingest", "Time", "The collector's CPU time");
    if (collector.eventsReceived() == 0) {
      WarehouseLoad load = new WarehouseLoad(warehouse, Timetable.untilAnHourAgo(RUNS), collector);
      time(TABLES + " tables with " + warehouse.countColumns() + " columns", load::sendTables);
      time(RUNS + " runs", load::sendRuns);
    }
    PeoplesLoad people = new PeoplesLoad(warehouse, collector);
    if (collector.get("metrics").get("items").isEmpty()) {
      time("Prices", people::sendPrices);
      time("Descriptions, models and metrics", people::sendDocumentation);
    }
    OperationsLoad operations =
        new OperationsLoad(warehouse, Timetable.loadedIn(collector, RUNS), collector);
    unlessHeardFrom(OperationsLoad.YARN, "Each run's usage", operations::sendUsage);
    unlessHeardFrom(OperationsLoad.FILES, "Each Hive table's size", operations::sendSizes);
    unlessHeardFrom(OperationsLoad.SCHEDULER, "Flows", operations::sendFlows);
    unlessHeardFrom(OperationsLoad.METASTORE, "Schema changes", operations::sendChanges);
    if (collector.get("status").get("deadLetters").asLong() > 0) {
      throw new IllegalStateException("Some events were refused: " + collector.get("dead-letters"));
    }
  }

  private void unlessHeardFrom(String sourceType, String what, Runnable step) throws IOException {
    if (!collector.get("sources").findValuesAsText("type").contains(sourceType)) {
      time(what, step);
    }
  }

  private void time(String what, Runnable step) {
    long startedAt = System.nanoTime();
    long cpuBefore = collector.cpuNanos();
    step.run();
    Report.row(
        what,
        Report.seconds(System.nanoTime() - startedAt),
        Report.seconds(collector.cpuNanos() - cpuBefore));
  }
}
