package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "people", description = "List who owns something or works in a domain.")
final class PeopleCommand extends ListCommand {
  @Parameters(arity = "0..1", paramLabel = "TEXT", description = "Part of a name.")
  private String part = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "people", Map.of("q", part));
  }

  @Override
  void showItems(JsonNode holders) {
    Table table = Table.headed("NAME", "TABLES", "FLOWS", "METRICS", "DOMAINS").alignRight(1, 2, 3);
    for (JsonNode holder : holders) {
      table.row(
          Cells.text(holder.path("name")),
          Cells.number(holder.path("tables")),
          Cells.number(holder.path("flows")),
          Cells.number(holder.path("metrics")),
          Cells.list(holder.path("domains")));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return "Nobody was found. Owners come from the metastore and the schedulers, or are set on a table's page.";
  }
}
