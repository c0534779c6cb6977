package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.web.Money;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "runs", description = "List what a table paid for each run, the latest day first.")
final class ChargesCommand extends ListCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Mixin private PeriodOptions period = new PeriodOptions();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "dataset/cost/runs", period.parametersFor(urnOf(table)));
  }

  @Override
  void showItems(JsonNode charges) {
    Table rows =
        Table.headed("DAY", "RUN", "APPLICATION", "AMOUNT", "VCORE-HOURS", "GIB-HOURS", "METHOD")
            .alignRight(3, 4, 5);
    for (JsonNode charge : charges) {
      Cost cost = Costs.of(charge);
      rows.row(
          charge.path("day").asText(),
          charge.path("runId").asText(),
          charge.path("application").asText(),
          Money.amount(cost),
          Money.hours(cost.vcoreHours()),
          Money.hours(cost.gibHours()),
          charge.path("method").asText()
              + (charge.path("failed").asBoolean() ? ", failed" : "")
              + (charge.path("provisional").asBoolean() ? ", provisional" : ""));
    }
    rows.print(out());
  }

  @Override
  String whenEmpty() {
    return "YARN metered no run of " + table + " in this period.";
  }
}
