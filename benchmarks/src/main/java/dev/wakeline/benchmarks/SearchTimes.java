package dev.wakeline.benchmarks;

import dev.wakeline.benchmarks.MadeUpWarehouse.Table;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** How long searches take, from the request to the last byte of the answer. */
final class SearchTimes {
  private static final int KEYSTROKES = Integer.getInteger("keystrokes", 200);
  private static final int TABLES_CHECKED = 100;

  private final MadeUpWarehouse warehouse;
  private final ServedCollector collector;

  SearchTimes(MadeUpWarehouse warehouse, ServedCollector collector) {
    this.warehouse = warehouse;
    this.collector = collector;
  }

  void measure() throws IOException {
    checkThatTablesAreFound();
    for (List<String> warmUp : new Typist(warehouse, 4).queries(KEYSTROKES / 4).values()) {
      for (String query : warmUp) {
        collector.time("/api/v1/search?" + query);
        collector.time("/search/suggestions?" + query);
      }
    }
    measure("The box's suggestions", "/search/suggestions?", 5);
    measure("The API's page of 50", "/api/v1/search?", 6);
  }

  private void checkThatTablesAreFound() throws IOException {
    List<Table> tables = warehouse.tables();
    for (int at = 0; at < tables.size(); at += Math.max(1, tables.size() / TABLES_CHECKED)) {
      String name = tables.get(at).name();
      if (!collector.get("search?q=" + name).at("/items/0/name").asText().equals(name)) {
        throw new IllegalStateException("A search for " + name + " does not give it first.");
      }
    }
  }

  private void measure(String what, String route, long seed) throws IOException {
    Report.table(what, "Keystrokes", "Median", "p95", "Longest", "CPU time, mean");
    Timings all = new Timings();
    long cpuAtStart = collector.cpuNanos();
    for (Map.Entry<String, List<String>> sort :
        new Typist(warehouse, seed).queries(KEYSTROKES).entrySet()) {
      Timings timings = new Timings();
      long cpuBefore = collector.cpuNanos();
      for (String query : sort.getValue()) {
        long nanos = collector.time(route + query);
        timings.add(nanos);
        all.add(nanos);
      }
      report(sort.getKey(), timings, cpuBefore);
    }
    report("**All**", all, cpuAtStart);
  }

  private void report(String sort, Timings timings, long cpuBefore) {
    Report.row(
        sort,
        timings.count(),
        Report.millis(timings.medianMillis()),
        Report.millis(timings.percentileMillis(95)),
        Report.millis(timings.percentileMillis(100)),
        Report.millis((collector.cpuNanos() - cpuBefore) / 1e6 / timings.count()));
  }
}
