package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tables",
    description = "List a domain's tables, or those that match no rule or several.")
final class DomainTablesCommand extends ListCommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The domain's name.")
  private @Nullable String name;

  @Option(names = "--match", paramLabel = "M", description = "In place of a name: none or several.")
  private @Nullable String match;

  @Option(names = "--containing", paramLabel = "TEXT", description = "A part of their names.")
  private String part = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (name != null && match == null) {
      return page(api, "domain/tables", Map.of("name", name, "q", part));
    }
    if (name == null && match != null) {
      return page(api, "domains/tables", Map.of("match", match, "q", part));
    }
    throw mistake("Give a domain's name, or --match none, or --match several.");
  }

  @Override
  void showItems(JsonNode items) {
    Table table = Table.headed("TABLE", "DOMAIN", "RULE THAT WON", "ALSO MATCHES");
    for (JsonNode item : items) {
      table.row(
          DatasetNames.typed(item.path("urn").asText()),
          Cells.optional(item.path("domain")),
          Cells.optional(item.path("rule")),
          lostRules(item.path("alsoMatches")));
    }
    table.print(out());
  }

  static String lostRules(JsonNode rules) {
    return Cells.list(
        rules, rule -> rule.path("rule").asText() + " of " + rule.path("domain").asText());
  }

  @Override
  String whenEmpty() {
    return "There are no such tables.";
  }
}
