package dev.wakeline.demo;

import dev.wakeline.testbed.CatalogApi;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;

/** The demo's prices. At real ones, its few minutes on one node would cost about a cent. */
final class ExamplePrices {
  private static final String NOTE =
      "Example prices, far above real ones so that the demo's seconds show as cents";

  private ExamplePrices() {}

  static void set(CatalogApi catalog, LocalDate from) {
    catalog.send(
        "PUT", "billing", Map.of("currency", "USD", "timeZone", ZoneId.systemDefault().getId()));
    catalog.send(
        "POST",
        "prices",
        Map.of("from", from.toString(), "vcoreHour", 120, "gibHour", 20, "note", NOTE));
    catalog.send(
        "POST",
        "storage-prices",
        Map.of("from", from.toString(), "gibMonth", 20_000, "note", NOTE));
  }
}
