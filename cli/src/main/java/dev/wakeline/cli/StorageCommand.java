package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.web.Money;
import dev.wakeline.collector.web.Words;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "storage", description = "Show what each table's files cost.")
final class StorageCommand extends PagedCommand {
  private static final String ROUTE = "costs/storage";

  @Mixin private PeriodOptions period = new PeriodOptions();

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also save all of it, for a spreadsheet.")
  private @Nullable Path csv;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (csv != null) {
      api.saveCsv(ROUTE, period.parameters(), csv);
    }
    return page(api, ROUTE, period.parameters());
  }

  @Override
  void show(JsonNode bill) {
    if (bill.path("count").asInt() == 0) {
      out()
          .println(
              "No files were measured from "
                  + Costs.period(bill)
                  + ". wakeline collect hdfs measures them.");
      return;
    }
    out().println(Costs.period(bill));
    out().println();
    Table table =
        Table.headed("TABLE", Costs.currency(bill), "GIB-MONTHS", "LAST SIZE").alignRight(1, 2, 3);
    for (JsonNode item : bill.path("items")) {
      row(
          table,
          DatasetNames.typed(item.path("urn").asText()),
          item,
          item.hasNonNull("bytes") ? Words.size(item.get("bytes").asLong()) : "dropped");
    }
    row(table, "= all storage", bill.path("total"), "");
    table.print(out());
    sayIfCut(bill);
    if (!bill.path("prices").isEmpty()) {
      Costs.storagePrices(bill.path("prices")).printUnder("Prices", out());
    }
    Costs.printCaveats(bill, out());
  }

  private static void row(Table table, String label, JsonNode figures, String size) {
    StorageCost cost = Costs.storage(figures);
    table.row(label, Money.storageAmount(cost), Money.hours(cost.gibMonths()), size);
  }
}
