package dev.wakeline.demo;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Stopwatch;
import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.SchedulerFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/**
 * Copies a day's orders out of the shop's database, in the stand-in for DataX with the packaged
 * agent.
 */
final class OrderImport {
  private final Datax datax;
  private final List<String> agent;

  OrderImport(Path folder, List<String> agent) throws IOException {
    this.datax = Datax.standIn(folder);
    this.agent = agent;
  }

  /** The file in which the stand-in keeps its "MySQL". */
  Path database() {
    return datax.folder().resolve("shop.sqlite");
  }

  Duration run(LocalDate day, Path to, Path jobProperties)
      throws IOException, InterruptedException {
    String job =
        Datax.job(
            """
            "name": "mysqlreader", "parameter": {
              "column": ["order_id", "customer_id", "store_id", "channel", "status", "placed_at"],
              "where": "placed_at >= '%s' AND placed_at < '%s'",
              "connection": [{"jdbcUrl": ["jdbc:mysql://shop-db.example:3306/shop"], "table": ["orders"]}]}"""
                .formatted(day, day.plusDays(1)),
            """
            "name": "txtfilewriter", "parameter": {"path": %s, "fileName": "part-0.csv", "writeMode": "append"}"""
                .formatted(TextNode.valueOf(Files.createDirectories(to).toString())));
    Path log = datax.folder().resolve("datax.log");
    ProcessBuilder command =
        datax.command(Files.writeString(datax.folder().resolve("import_orders.json"), job), agent);
    command.environment().put(SchedulerFiles.AZKABAN, jobProperties.toString());
    Stopwatch time = Stopwatch.createStarted();
    if (command.redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new IllegalStateException("The import of orders failed. Its log is " + log);
    }
    return time.elapsed();
  }
}
