package dev.wakeline.demo;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterables;
import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.SchedulerFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/**
 * Copies rows out of the shop's database and back, in the stand-in for DataX with the packaged
 * agent.
 */
final class Transfers {
  private static final String URL = "jdbc:mysql://shop-db.example:3306/shop";

  private final Datax datax;
  private final List<String> agent;

  Transfers(Path folder, List<String> agent) throws IOException {
    this.datax = Datax.standIn(folder);
    this.agent = agent;
  }

  /** The file in which the stand-in keeps its "MySQL". */
  Path database() {
    return datax.folder().resolve("shop.sqlite");
  }

  Duration importOrders(LocalDate day, Path to, Path jobProperties)
      throws IOException, InterruptedException {
    List<String> columns =
        List.of("order_id", "customer_id", "store_id", "channel", "status", "placed_at");
    return run("import_orders", dayToFiles("orders", columns, day, to), jobProperties);
  }

  Duration importPayments(LocalDate day, Path to, Path jobProperties)
      throws IOException, InterruptedException {
    List<String> columns = List.of("order_id", "amount_cents", "status", "paid_at");
    return run("import_payments", dayToFiles("payments", columns, day, to), jobProperties);
  }

  /** The last column is the time that picks the day's rows. */
  private static String dayToFiles(String table, List<String> columns, LocalDate day, Path to)
      throws IOException {
    String time = Iterables.getLast(columns);
    return Datax.job(
        """
        "name": "mysqlreader", "parameter": {
          "column": ["%s"], "where": "%s >= '%s' AND %s < '%s'",
          "connection": [{"jdbcUrl": ["%s"], "table": ["%s"]}]}"""
            .formatted(
                String.join("\", \"", columns), time, day, time, day.plusDays(1), URL, table),
        """
        "name": "txtfilewriter", "parameter": {"path": %s, "fileName": "part-0.csv", "writeMode": "append"}"""
            .formatted(TextNode.valueOf(Files.createDirectories(to).toString())));
  }

  Duration exportSegments(Path from, Path jobProperties) throws IOException, InterruptedException {
    return run(
        "export_segments",
        Datax.job(
            """
            "name": "txtfilereader", "parameter": {"path": [%s],
              "column": [{"index": 0, "type": "string"}, {"index": 1, "type": "long"}]}"""
                .formatted(TextNode.valueOf(from.resolve("part-*").toString())),
            """
            "name": "mysqlwriter", "parameter": {
              "column": ["segment", "customers"], "preSql": ["DELETE FROM @table"],
              "connection": [{"jdbcUrl": "%s", "table": ["segment_sizes"]}]}"""
                .formatted(URL)),
        jobProperties);
  }

  private Duration run(String name, String job, Path jobProperties)
      throws IOException, InterruptedException {
    Path log = datax.folder().resolve("datax.log");
    ProcessBuilder command =
        datax.command(Files.writeString(datax.folder().resolve(name + ".json"), job), agent);
    command.environment().put(SchedulerFiles.AZKABAN, jobProperties.toString());
    Stopwatch time = Stopwatch.createStarted();
    if (command.redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new IllegalStateException("The job " + name + " failed. Its log is " + log);
    }
    return time.elapsed();
  }
}
