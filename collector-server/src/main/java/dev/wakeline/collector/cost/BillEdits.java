package dev.wakeline.collector.cost;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Parameters;
import java.time.YearMonth;
import java.util.List;

/** Changes to the bill, as the audit log tells them. */
final class BillEdits {
  private static final String PRICES = "prices";

  private BillEdits() {}

  static Edit configured(Parameters fields) {
    return new Edit(PRICES, "set the billing: " + given(fields, PriceList.SETTINGS));
  }

  static Edit priceSet(Parameters fields) {
    return new Edit(PRICES, "set a price: " + given(fields, Price.FIELDS));
  }

  static Edit priceRemoved(Parameters fields) {
    return new Edit(PRICES, "removed a price: " + given(fields, Price.FIELDS));
  }

  static Edit storagePriceSet(Parameters fields) {
    return new Edit(PRICES, "set a storage price: " + given(fields, StoragePrice.FIELDS));
  }

  static Edit storagePriceRemoved(Parameters fields) {
    return new Edit(PRICES, "removed a storage price: " + given(fields, StoragePrice.FIELDS));
  }

  static Edit closed(YearMonth month) {
    return new Edit("bill " + month, "closed the month");
  }

  static Edit reopened(YearMonth month) {
    return new Edit("bill " + month, "reopened the month");
  }

  private static String given(Parameters fields, List<String> names) {
    return names.stream()
        .flatMap(name -> fields.optional(name).map(value -> name + "=" + value).stream())
        .collect(joining(", "));
  }
}
