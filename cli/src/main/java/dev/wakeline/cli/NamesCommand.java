package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "names",
    hidden = true,
    description = "List the names that begin so, for the shell to complete.")
final class NamesCommand extends QueryCommand {
  @Parameters(paramLabel = "START")
  private String start = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("names", Map.of("prefix", start, "limit", "500"));
  }

  /** A table is offered as db.table if that begins so, and else by its name alone. */
  @Override
  void show(JsonNode answer) {
    answer.path("items").findValuesAsText("name").stream()
        .map(
            name ->
                name.regionMatches(true, 0, start, 0, start.length())
                    ? name
                    : name.substring(name.lastIndexOf('.') + 1))
        .distinct()
        .map(Text::line)
        .forEach(out()::println);
  }
}
