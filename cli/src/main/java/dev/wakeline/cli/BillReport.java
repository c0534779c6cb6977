package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import dev.wakeline.collector.cost.Adjustment;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.web.Money;
import java.io.PrintWriter;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A ranking with its footer, for a terminal. */
final class BillReport {
  private final JsonNode bill;
  private final List<String> headings;
  private final Table table;

  private BillReport(JsonNode bill, String by) {
    this.bill = bill;
    this.headings =
        Lists.newArrayList(
            Ascii.toUpperCase(by),
            Costs.currency(bill),
            "VCORE-H",
            "GIB-H",
            "CHANGE",
            "FAILED",
            "IDLE",
            "ESTIMATED");
    if (bill.path("items").valueStream().anyMatch(item -> item.hasNonNull("storage"))) {
      headings.add("STORAGE");
    }
    this.table =
        Table.headed(headings.toArray(String[]::new))
            .alignRight(IntStream.range(1, headings.size()).boxed().toArray(Integer[]::new));
  }

  static void print(JsonNode bill, String by, String totalName, PrintWriter out) {
    out.println(
        Costs.period(bill)
            + (bill.hasNonNull("closedAt")
                ? ", closed at " + Cells.time(bill.get("closedAt"))
                : ""));
    out.println();
    new BillReport(bill, by).fill(totalName).print(out);
    if (!bill.path("prices").isEmpty()) {
      Costs.prices(bill.path("prices")).printUnder("Prices", out);
    }
    remarks(bill, out);
  }

  private Table fill(String totalName) {
    bill.path("items").forEach(item -> item(DatasetNames.typed(item.path("key").asText()), item));
    row();
    if (bill.hasNonNull("domain")) {
      footerOf(bill.get("domain"));
    } else {
      footer(totalName);
    }
    return table;
  }

  private void item(String label, JsonNode item) {
    Cost cost = Costs.of(item);
    String[] more = {
      Money.change(cost, Costs.of(item.path("previous"))),
      partOf(item, "failed"),
      partOf(item, "idle"),
      partOf(item, "estimated"),
      item.hasNonNull("storage") ? storageOf(item) : ""
    };
    if (cost.nothing()) {
      // It has only storage. Its writes may have run off YARN, so a zero would be a guess.
      row(ObjectArrays.concat(new String[] {label, "", "", ""}, more, String.class));
    } else {
      line(label, cost, more);
    }
  }

  private void footerOf(JsonNode domain) {
    String name = domain.path("key").asText();
    item("= " + name, domain);
    Map<YearMonth, Cost> late = Adjustment.partsOf(name, Costs.adjustments(bill));
    late.forEach((month, cost) -> line("+ adjustment of " + month, cost));
    if (!late.isEmpty()) {
      line("= billed", late.values().stream().reduce(Costs.of(domain), Cost::plus));
    }
  }

  private void footer(String totalName) {
    bill.path("parts")
        .forEachEntry(
            (part, cost) -> line((part.equals("tables") ? "  all " : "+ ") + part, Costs.of(cost)));
    Cost total = Costs.of(bill.path("total"));
    line("= " + totalName, total, Money.change(total, Costs.of(bill.path("previousTotal"))));
    for (Adjustment late : Costs.adjustments(bill)) {
      late.inLines().forEach(part -> line("+ " + part.getKey(), part.getValue()));
    }
    if (!bill.path("adjustments").isEmpty()) {
      line("= billed", Costs.of(bill.path("billed")));
    }
    if (bill.hasNonNull("storage")) {
      row("+ storage", Money.storageAmount(Costs.storage(bill.get("storage"))));
    }
    if (bill.hasNonNull("withStorage")) {
      row(
          "= with storage",
          Money.amount(bill.get("withStorage").decimalValue(), /* ofNothing= */ false));
    }
  }

  private void line(String label, Cost cost, String... more) {
    String[] figures = {
      label, Money.amount(cost), Money.hours(cost.vcoreHours()), Money.hours(cost.gibHours())
    };
    row(ObjectArrays.concat(figures, more, String.class));
  }

  /** With a cell for each heading, whatever their number. */
  private void row(String... cells) {
    table.row(
        IntStream.range(0, headings.size())
            .mapToObj(at -> at < cells.length ? cells[at] : "")
            .toArray(String[]::new));
  }

  private static String storageOf(JsonNode item) {
    StorageCost cost = Costs.storage(item.get("storage"));
    return cost.amount() == null
        ? Money.hours(cost.gibMonths()) + " GiB-months"
        : Money.storageAmount(cost);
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
