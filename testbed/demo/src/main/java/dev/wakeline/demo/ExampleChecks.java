package dev.wakeline.demo;

import dev.wakeline.testbed.CatalogApi;
import java.util.List;
import java.util.Map;

/** What the shop's team has asked to have checked, beyond what needs no set-up. */
final class ExampleChecks {
  /** The team takes an order to be refunded once at most, and some are refunded line by line. */
  static final String CHECKED_TABLE = "ods.refunds";

  private static final String PROFILED_TABLE = "dws.customer_value";

  private ExampleChecks() {}

  static void set(CatalogApi catalog) {
    catalog.send(
        "POST",
        "quality/rules",
        Map.of("urn", "hive://default/" + CHECKED_TABLE, "kind", "unique", "columns", "order_id"));
    for (String kind : List.of("profiles", "samples")) {
      catalog.send("POST", "value-patterns", Map.of("kind", kind, "pattern", PROFILED_TABLE));
    }
    catalog.send("POST", "value-patterns", Map.of("kind", "samples", "pattern", CHECKED_TABLE));
    catalog.send("POST", "sampling/patterns", Map.of("pattern", "dim.*"));
  }

  /** Their silence would else be a gap, and turn each unused table into an unknown one. */
  static void retireSources(CatalogApi catalog) {
    for (String source : List.of("hive-hook", "spark-listener", "java-agent", "mr-history-agent")) {
      catalog.send(
          "POST",
          "capture-notes",
          Map.of("kind", "retired", "source", source, "note", "The demo's cluster is deleted."));
    }
  }
}
