package dev.wakeline.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** How long each page takes, from the request to its last byte. */
final class PageTimes {
  private static final int WARM_UPS = 5;
  private static final int TIMES = Integer.getInteger("views", 11);
  private static final String ONLY = System.getProperty("pages", "");

  private static final List<String> OF_THE_SITE =
      List.of(
          "/",
          "/?q=",
          "/?q=user",
          "/?q=refund+amount&platform=hive",
          "/?owner=team-0",
          "/browse",
          "/browse?platform=hive&system=default",
          "/browse?platform=hive&system=default&database=dwd&cursor=2000",
          "/metrics",
          "/models",
          "/dictionary",
          "/alerts",
          "/changes",
          "/check",
          "/quality",
          "/ready-times",
          "/unused",
          "/comments",
          "/profiles",
          "/unused/capture",
          "/costs",
          "/costs/storage",
          "/prices",
          "/workflows",
          "/runs",
          "/run?id=hive_1",
          "/job?name=load_" + MadeUpWarehouse.WIDE.replace('.', '_'),
          "/applications",
          "/coverage",
          "/systems",
          "/system?id=default",
          "/sources",
          "/notifications",
          "/identity",
          "/declarations",
          "/users",
          "/audit",
          "/api-docs");
  private static final List<String> OF_A_TABLE =
      List.of(
          "/dataset",
          "/lineage",
          "/impact",
          "/timeline",
          "/cost",
          "/trend",
          "/dataset/use",
          "/runs",
          "/changes",
          "/quality/table",
          "/why-late");

  private final ServedCollector collector;

  PageTimes(ServedCollector collector) {
    this.collector = collector;
  }

  void measure() {
    Report.table("Page", "The first", "Median", "Longest", "CPU time, mean");
    Stream<String> ofTables =
        Stream.of(MadeUpWarehouse.HUB, MadeUpWarehouse.WIDE)
            .flatMap(
                table -> OF_A_TABLE.stream().map(page -> page + "?urn=hive://default/" + table));
    Stream.concat(OF_THE_SITE.stream(), ofTables)
        .filter(path -> path.startsWith(ONLY))
        .forEach(this::measure);
  }

  private void measure(String path) {
    try {
      long first = collector.time(path);
      for (int count = 0; count < WARM_UPS; count++) {
        collector.time(path);
      }
      Timings timings = new Timings();
      long cpuBefore = collector.cpuNanos();
      while (timings.count() < TIMES) {
        timings.add(collector.time(path));
      }
      Report.row(
          "`" + path.replace("hive://default/", "") + "`",
          Report.millis(first / 1e6),
          Report.millis(timings.medianMillis()),
          Report.millis(timings.percentileMillis(100)),
          Report.millis((collector.cpuNanos() - cpuBefore) / 1e6 / TIMES));
    } catch (IOException refused) {
      Report.row("`" + path + "`", "**Failed:** " + refused, "", "", "");
    }
  }
}
