package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "system", description = "Show a cluster or a database server, or set its contacts.")
final class SystemCommand extends PagedCommand {
  @Parameters(
      paramLabel = "SYSTEM",
      description = "A cluster's name, or a server such as mysql://db.example.com:3306.")
  private String id = "";

  @Option(
      names = "--set-contact",
      paramLabel = "TEXT",
      description = "Replace its contacts. Repeat it for several; an empty one leaves none.")
  private List<String> contacts = new ArrayList<>();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (!contacts.isEmpty()) {
      api.sendFields(
          "PUT", "system/contacts", Map.of("id", id, "contacts", String.join("\n", contacts)));
    }
    return page(api, "system", Map.of("id", id));
  }

  @Override
  void show(JsonNode system) {
    out().println(Text.line(Cells.text(system.path("id"))));
    Table facts =
        Table.indented()
            .fact("Kind", Cells.text(system.path("product")))
            .fact("Tables", Cells.number(system.path("tables")))
            .fact("Contacts", Cells.list(system.path("contacts")))
            .fact("Inventory", SystemsCommand.state(system))
            .fact("Last sync", SystemsCommand.lastSync(system))
            .fact("To collect it", Cells.optional(system.path("collectCommand")));
    system.path("warnings").forEach(warning -> facts.fact("Warning", warning.asText()));
    facts.print(out());
    system.path("inventories").forEach(this::showFullSync);
    SourcesCommand.showPollers(system.path("pollers"), out());

    Table hooks = Table.indented();
    system
        .path("hooks")
        .forEach(
            hook ->
                hooks.row(
                    Cells.text(hook.path("type")),
                    Cells.text(hook.path("version")),
                    Cells.optional(hook.path("engine")),
                    "hosts: " + Cells.number(hook.path("hosts"))));
    hooks.printUnder("Hooks heard in the last day", out());

    Table databases = Table.headed("DATABASE", "TABLES", "ONLY NAMED BY RUNS").alignRight(1, 2);
    system
        .path("items")
        .forEach(
            database ->
                databases.row(
                    database.path("name").asText(),
                    Cells.number(database.path("tables")),
                    Cells.number(database.path("onlyNamed"))));
    if (!system.path("items").isEmpty()) {
      out().println();
      databases.print(out());
    }
    sayIfCut(system);
  }

  private void showFullSync(JsonNode inventory) {
    JsonNode sync = inventory.path("lastFullSync");
    if (sync.isObject()) {
      Table facts =
          Table.indented()
              .fact("Ended", Cells.time(sync.path("endedAt")))
              .fact("Took", Cells.between(sync.path("startedAt"), sync.path("endedAt")))
              .fact("Tables", Cells.number(sync.path("tables")));
      sync.path("unread")
          .forEach(
              unread ->
                  facts.fact(
                      "Unread",
                      unread.path("name").asText() + ": " + unread.path("reason").asText()));
      facts.printUnder("Last full sync of " + Text.line(inventory.path("root").asText()), out());
    }
  }
}
