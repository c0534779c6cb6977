package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "domains",
    description = "List, show or edit the business domains, their people and their rules.",
    subcommands = {
      DomainsCommand.Show.class,
      DomainTablesCommand.class,
      DomainsCommand.Create.class,
      DomainsCommand.Change.class,
      DomainRulesCommand.Replace.class,
      DomainRulesCommand.Remove.class
    })
final class DomainsCommand extends QueryCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("domains", Map.of());
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("items").isEmpty()) {
      out().println("There are no domains. See wakeline domains create --help.");
      return;
    }
    Table table = Table.headed("DOMAIN", "TABLES", "RULES", "ADMINS").alignRight(1, 2);
    for (JsonNode domain : answer.path("items")) {
      table.row(
          domain.path("name").asText(),
          Cells.number(domain.path("tables")),
          Text.number(domain.path("rules").size()),
          Cells.list(domain.path("admins")));
    }
    table.print(out());
    out()
        .printf(
            "%nTables that match no rule: %s. Several rules: %s. See wakeline domains tables --help.%n",
            Cells.number(answer.path("matchNone")), Cells.number(answer.path("matchSeveral")));
  }

  /** A command on one domain, which it shows afterwards. */
  abstract static class OfOne extends QueryCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The domain's name.")
    String name = "";

    @Override
    void show(JsonNode domain) {
      out().println(Text.line(domain.path("name").asText()));
      Text.block(domain.path("description").asText()).forEach(line -> out().println("  " + line));
      Table.indented()
          .fact("Admins", Cells.list(domain.path("admins")))
          .fact("Developers", Cells.list(domain.path("developers")))
          .fact("Contacts", Cells.list(domain.path("contacts")))
          .print(out());
      Table rules = Table.indented();
      domain.path("rules").forEach(rule -> rules.row(rule.asText()));
      rules.printUnder("Rules", out());
      if (rules.isEmpty()) {
        out().printf("%nIt has no rules, and so no tables. See wakeline domains rules --help.%n");
      }
    }
  }

  @Command(name = "show", description = "Show a domain's people and rules.")
  static final class Show extends OfOne {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("domain", Map.of("name", name));
    }
  }

  /** A command that sets a domain's description and lists of people. */
  abstract static class Describing extends OfOne {
    @Option(names = "--description", paramLabel = "TEXT", description = "What it is about.")
    private @Nullable String description;

    @Option(
        names = "--admins",
        paramLabel = "USERS",
        description = "All its admins, with commas between.")
    private @Nullable List<String> admins;

    @Option(
        names = "--developers",
        paramLabel = "USERS",
        description = "All its developers, with commas between.")
    @Nullable List<String> developers;

    @Option(
        names = "--contact",
        paramLabel = "TEXT",
        description = "Whom to ask. Repeat it to give all of them.")
    private @Nullable List<String> contacts;

    final Map<String, @Nullable Object> body(@Nullable String newName) {
      Map<String, @Nullable Object> body = new HashMap<>();
      body.put("name", newName);
      body.put("description", description);
      body.put("admins", admins);
      body.put("developers", developers);
      body.put("contacts", contacts);
      return body;
    }
  }

  @Command(name = "create", description = "Make a domain. Give it rules afterwards.")
  static final class Create extends Describing {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendJson("POST", "domains", Map.of(), body(name));
    }
  }

  @Command(
      name = "edit",
      description = "Change a domain. What is left out stays, and '' empties a list.")
  static final class Change extends Describing {
    @Option(names = "--name", paramLabel = "NAME", description = "Its new name.")
    private @Nullable String newName;

    @Option(
        names = "--add-developers",
        paramLabel = "USERS",
        description = "Keep the present ones, and add these.")
    private List<String> added = new ArrayList<>();

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      Map<String, @Nullable Object> body = body(newName);
      if (!added.isEmpty()) {
        if (developers != null) {
          throw mistake("Give --developers or --add-developers, not both.");
        }
        JsonNode present = api.get("domain", Map.of("name", name));
        List<String> all = new ArrayList<>();
        present.path("developers").forEach(developer -> all.add(developer.asText()));
        all.addAll(added);
        body.put("developers", all);
        body.put("revision", present.path("revision").asLong());
      }
      return api.sendJson("PATCH", "domain", Map.of("name", name), body);
    }
  }
}
