package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "values",
    description = "List, turn on or turn off the names whose real values are collected.",
    subcommands = {ValuesCommand.On.class, ValuesCommand.Off.class})
final class ValuesCommand extends QueryCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("value-patterns", Map.of());
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("items").isEmpty()) {
      out().println("No pattern is on, so no values are collected. See wakeline values on --help.");
      return;
    }
    Table table = Table.headed("ID", "COLLECTS", "FOR").alignRight(0);
    answer
        .path("items")
        .forEach(
            entry ->
                table.row(
                    entry.path("id").asText(),
                    entry.path("kind").asText(),
                    entry.path("pattern").asText()));
    table.print(out());
  }

  @Command(
      name = "on",
      description = "Collect profiles or samples of the tables that a pattern covers.")
  static final class On extends QueryCommand {
    @Parameters(index = "0", paramLabel = "KIND", description = "profiles or samples.")
    private String kind = "";

    @Parameters(
        index = "1",
        paramLabel = "PATTERN",
        description = "db.table or a URN, with * for any text, such as 'dw.*'.")
    private String pattern = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields("POST", "value-patterns", Map.of("kind", kind, "pattern", pattern));
    }

    @Override
    void show(JsonNode entry) {
      out()
          .println(
              Text.line(
                  "Pattern %s is on: %s of %s."
                      .formatted(
                          entry.path("id"),
                          entry.path("kind").asText(),
                          entry.path("pattern").asText())));
    }
  }

  @Command(
      name = "off",
      description = "Turn a pattern off, and erase the values that no other covers.")
  static final class Off extends QueryCommand {
    @Parameters(paramLabel = "ID", description = "As wakeline values lists it.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "value-pattern", Map.of("id", Long.toString(id)));
    }

    @Override
    void show(JsonNode removal) {
      out()
          .println(
              "Pattern "
                  + id
                  + " is off. Profiles or samples erased: "
                  + Cells.number(removal.path("erased"))
                  + ".");
    }
  }
}
