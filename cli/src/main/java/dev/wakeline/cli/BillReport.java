package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.web.Money;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A ranking with its footer, for a terminal. */
final class BillReport {
  private BillReport() {}

  static void print(JsonNode bill, String by, String totalName, PrintWriter out) {
    out.println(
        Costs.period(bill)
            + (bill.hasNonNull("closedAt")
                ? ", closed at " + Cells.time(bill.get("closedAt"))
                : ""));
    out.println();
    Table table =
        Table.headed(
                Ascii.toUpperCase(by),
                Costs.currency(bill),
                "VCORE-H",
                "GIB-H",
                "CHANGE",
                "FAILED",
                "IDLE",
                "ESTIMATED")
            .alignRight(1, 2, 3, 4, 5, 6, 7);
    Cost total = Costs.of(bill.path("total"));
    for (JsonNode item : bill.path("items")) {
      Cost cost = Costs.of(item);
      line(
          table,
          DatasetNames.typed(item.path("key").asText()),
          cost,
          Money.change(cost, Costs.of(item.path("previous"))),
          partOf(item, "failed"),
          partOf(item, "idle"),
          partOf(item, "estimated"));
    }
    table.row(Collections.nCopies(8, "").toArray(String[]::new));
    bill.path("parts")
        .forEachEntry(
            (part, cost) ->
                footer(
                    table, (part.equals("tables") ? "  all " : "+ ") + part, Costs.of(cost), ""));
    footer(
        table, "= " + totalName, total, Money.change(total, Costs.of(bill.path("previousTotal"))));
    bill.path("adjustments")
        .forEach(
            late ->
                footer(
                    table,
                    "+ adjustment of " + late.path("of").asText(),
                    Costs.of(late.path("cost")),
                    ""));
    if (!bill.path("adjustments").isEmpty()) {
      footer(table, "= billed", Costs.of(bill.path("billed")), "");
    }
    if (bill.hasNonNull("storage")) {
      table.row(
          "+ storage",
          Money.storageAmount(Costs.storage(bill.get("storage"))),
          "",
          "",
          "",
          "",
          "",
          "");
    }
    if (bill.hasNonNull("withStorage")) {
      table.row(
          "= with storage",
          Money.amount(bill.get("withStorage").decimalValue(), /* ofNothing= */ false),
          "",
          "",
          "",
          "",
          "",
          "");
    }
    table.print(out);
    if (!bill.path("prices").isEmpty()) {
      Costs.prices(bill.path("prices")).printUnder("Prices", out);
    }
    remarks(bill, out);
  }

  private static void footer(Table table, String label, Cost cost, String change) {
    line(table, label, cost, change, "", "", "");
  }

  private static void line(
      Table table,
      String label,
      Cost cost,
      String change,
      String failed,
      String idle,
      String estimated) {
    table.row(
        label,
        Money.amount(cost),
        Money.hours(cost.vcoreHours()),
        Money.hours(cost.gibHours()),
        change,
        failed,
        idle,
        estimated);
  }

  private static String partOf(JsonNode item, String part) {
    Cost cost = Costs.of(item.path(part));
    if (cost.nothing()) {
      return "";
    }
    return cost.amount() == null ? Money.hours(cost.vcoreHours()) + " vcore-h" : Money.amount(cost);
  }

  private static void remarks(JsonNode bill, PrintWriter out) {
    List<String> remarks = new ArrayList<>();
    if (!Costs.of(bill.path("provisional")).nothing()) {
      remarks.add(
          "Applications that still run hold "
              + Costs.inWords(bill.path("provisional"), bill)
              + ", whose split is provisional.");
    }
    bill.path("caveats").forEach(caveat -> remarks.add(caveat.asText()));
    if (!remarks.isEmpty()) {
      out.println();
      remarks.forEach(remark -> out.println(Text.line(remark)));
    }
  }
}
