package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Adjustment;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.web.Money;
import java.io.PrintWriter;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;

/** Reads and words the API's money and allocations. */
final class Costs {
  private Costs() {}

  /** From any object that has its three figures. */
  static Cost of(JsonNode figures) {
    JsonNode amount = figures.path("amount");
    return new Cost(
        figures.path("vcoreSeconds").asLong(),
        figures.path("memoryMbSeconds").asLong(),
        amount.isNumber() ? amount.decimalValue() : null);
  }

  static String amount(JsonNode figures) {
    return Money.amount(figures.isObject() ? of(figures) : null);
  }

  /** With the currency of the answer that it is a part of. */
  static String inWords(JsonNode figures, JsonNode answer) {
    return Money.inWords(figures.isObject() ? of(figures) : null, billing(answer));
  }

  static String ownInWords(JsonNode own, JsonNode answer) {
    return Money.ownInWords(own.isObject() ? of(own) : null, billing(answer));
  }

  static StorageCost storage(JsonNode figures) {
    JsonNode amount = figures.path("amount");
    return new StorageCost(
        figures.path("gibMonths").asDouble(), amount.isNumber() ? amount.decimalValue() : null);
  }

  static List<Adjustment> adjustments(JsonNode bill) {
    return List.of(Json.MAPPER.convertValue(bill.get("adjustments"), Adjustment[].class));
  }

  static Table storagePrices(JsonNode prices) {
    Table table = Table.headed("FROM", "UNDER", "A GIB-MONTH", "NOTE").alignRight(2);
    for (JsonNode price : prices) {
      table.row(
          price.path("from").asText(),
          price.path("under").asText("everywhere"),
          price.path("gibMonth").decimalValue().toPlainString(),
          Cells.optional(price.path("note")));
    }
    return table;
  }

  static Billing billing(JsonNode answer) {
    return new Billing(
        ZoneId.of(answer.path("timeZone").asText()),
        Json.MAPPER.convertValue(answer.get("currency"), Currency.class));
  }

  /** The heading of a column of amounts. */
  static String currency(JsonNode answer) {
    return answer.path("currency").asText("AMOUNT");
  }

  static String period(JsonNode answer) {
    return "%s to %s, %s"
        .formatted(
            answer.path("from").asText(),
            answer.path("to").asText(),
            answer.path("timeZone").asText());
  }

  static void printCaveats(JsonNode answer, PrintWriter out) {
    if (!answer.path("caveats").isEmpty()) {
      out.println();
    }
    answer.path("caveats").forEach(caveat -> out.println(Text.line(caveat.asText())));
  }

  static Table prices(JsonNode prices) {
    Table table =
        Table.headed("FROM", "CLUSTER", "QUEUE", "A VCORE-HOUR", "A GIB-HOUR", "NOTE")
            .alignRight(3, 4);
    for (JsonNode price : prices) {
      table.row(
          price.path("from").asText(),
          price.path("cluster").asText("all"),
          price.path("queue").asText("all"),
          price.path("vcoreHour").decimalValue().toPlainString(),
          price.path("gibHour").decimalValue().toPlainString(),
          Cells.optional(price.path("note")));
    }
    return table;
  }
}
