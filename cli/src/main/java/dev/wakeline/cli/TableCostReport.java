package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.accounting.QueryCost;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.web.Money;
import java.io.PrintWriter;
import java.util.function.BiConsumer;

/** What one table costs, for a terminal. */
final class TableCostReport {
  private TableCostReport() {}

  static void print(JsonNode cost, PrintWriter out) {
    out.println(
        Text.line(DatasetNames.typed(cost.path("urn").asText()) + ", " + Costs.period(cost)));
    out.println();
    Table table = Table.indented().alignRight(1);
    BiConsumer<String, String> always =
        (name, field) -> table.row(name, Costs.inWords(cost.path(field), cost), meaningOf(field));
    BiConsumer<String, String> ifAny =
        (name, field) -> {
          if (!Costs.of(cost.path(field)).nothing()) {
            always.accept(name, field);
          }
        };
    table.row("Own cost", Costs.ownInWords(cost.path("own"), cost), "can be summed over tables");
    ifAny.accept("Of it failed", "failed");
    ifAny.accept("Of it idle", "idle");
    always.accept("With all upstream", "withUpstream");
    always.accept("Fair share", "fairShare");
    always.accept("Freed if it goes", "freed");
    ifAny.accept("Perhaps freed too", "perhapsFreed");
    if (cost.hasNonNull("storage")) {
      table.row(
          "Storage",
          Money.storageInWords(Costs.storage(cost.get("storage")), Costs.billing(cost)),
          "its own files; in no other figure");
    }
    QueryCost queries = Json.MAPPER.convertValue(cost.get("queries"), QueryCost.class);
    if (queries.count() > 0) {
      table.row(
          "Queries that read it",
          Money.queriesInWords(queries, Costs.billing(cost)),
          queries.countInWords() + "; their users pay; cannot be summed");
    }
    table.print(out);
    Costs.printCaveats(cost, out);
  }

  private static String meaningOf(String field) {
    return switch (field) {
      case "withUpstream" -> "each table once; cannot be summed";
      case "fairShare" -> "each table's cost in equal parts to its consumers";
      case "freed" -> "it, and all that only it needs";
      case "perhapsFreed" -> "work shared with other tables, as in a multi-insert";
      default -> "";
    };
  }

  static void printUpstream(JsonNode cost, PrintWriter out) {
    Table table =
        Table.headed("UPSTREAM", "OWN COST", "IN THE FAIR SHARE", "IF IT GOES").alignRight(1, 2);
    for (JsonNode source : cost.path("upstream")) {
      table.row(
          DatasetNames.typed(source.path("urn").asText()),
          Costs.ownInWords(source.path("own"), cost),
          Math.round(100 * source.path("share").asDouble()) + "%",
          source.path("freed").asBoolean() ? "freed" : "stays");
    }
    out.println();
    table.print(out);
    if (cost.path("upstreamCount").asInt() > cost.path("upstream").size()) {
      out.println("These are the dearest of " + Cells.number(cost.path("upstreamCount")) + ".");
    }
  }
}
