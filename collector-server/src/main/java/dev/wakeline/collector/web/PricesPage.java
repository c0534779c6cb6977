package dev.wakeline.collector.web;

import dev.wakeline.collector.cost.Price;
import dev.wakeline.collector.cost.PriceChange;
import dev.wakeline.collector.cost.PriceList;
import dev.wakeline.collector.cost.StoragePrice;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The price list and the settings of the bill.
 *
 * @param form what was typed, to be shown again
 * @param preview of the change that the form asks for
 */
record PricesPage(
    Status status,
    PriceList.View list,
    LocalDate today,
    Parameters form,
    PriceChange.@Nullable Effect preview,
    @Nullable String refusal) {
  static final String PATH = "/prices";

  String typed(String field, @Nullable Object otherwise) {
    return form.optional(field).orElse(Objects.toString(otherwise, ""));
  }

  boolean removing() {
    return form.flag("remove");
  }

  /** Where the previewed change is made. */
  Href confirmation() {
    return Href.keeping(PriceRoutes.CHANGE, form, Price.FIELDS.toArray(String[]::new))
        .with("remove", removing() ? true : null);
  }

  static Href removalOf(StoragePrice price) {
    return Href.to(PriceRoutes.CHANGE_STORAGE)
        .with("from", price.from())
        .with("under", price.under())
        .with("remove", true);
  }

  static Href removalOf(Price price) {
    return Href.to(PriceRoutes.CHANGE)
        .with("from", price.from())
        .with("cluster", price.cluster())
        .with("queue", price.queue())
        .with("remove", true)
        .with("preview", true);
  }
}
