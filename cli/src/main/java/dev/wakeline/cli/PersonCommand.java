package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "person", description = "Show all that a person or a team answers for.")
final class PersonCommand extends PagedCommand {
  @Parameters(paramLabel = "NAME")
  private String name = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "person", Map.of("name", name));
  }

  @Override
  void show(JsonNode person) {
    out().println(Text.line(Cells.text(person.path("name"))));
    HoldingsReport report = new HoldingsReport(person, out());
    report.printAllButTablesAndFlows();
    report.printFlows("Flows");
    if (person.path("items").isEmpty()) {
      out().println();
      out().println("No table has this owner.");
    }
    report.print(
        "Tables: " + Cells.number(person.path("tables")),
        "items",
        table -> Cells.text(table.path("urn")));
    sayIfCut(person);
  }
}
