package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "systems",
    description = "List the clusters and database servers, with their last sync.")
final class SystemsCommand extends ListCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "systems", Map.of());
  }

  @Override
  void showItems(JsonNode systems) {
    Table table =
        Table.headed(
                "SYSTEM",
                "KIND",
                "DATABASES",
                "TABLES",
                "INVENTORY",
                "LAST SYNC",
                "WARNINGS",
                "CONTACTS")
            .alignRight(2, 3, 6);
    for (JsonNode system : systems) {
      table.row(
          Cells.text(system.path("id")),
          Cells.text(system.path("product")),
          Cells.number(system.path("databaseCount")),
          Cells.number(system.path("tables")),
          state(system),
          lastSync(system),
          Text.number(system.path("warnings").size()),
          Cells.list(system.path("contacts")));
    }
    table.print(out());
  }

  static String state(JsonNode system) {
    return system.path("state").asText().replace('_', ' ');
  }

  static String lastSync(JsonNode system) {
    return system.hasNonNull("lastSyncAt") ? Cells.time(system.get("lastSyncAt")) : "never";
  }

  @Override
  String whenEmpty() {
    return "No system is known yet. wakeline collect metastore and wakeline collect database read one.";
  }
}
