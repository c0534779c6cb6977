package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * A command that changes which tables a domain has. It hands out access, so it first only shows.
 */
abstract class DomainRulesCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "NAME", description = "The domain's name.")
  String name = "";

  @Option(names = "--save", description = "Do it. Without this, it only shows what would move.")
  private boolean save;

  @Option(
      names = "--if-version",
      paramLabel = "N",
      description = "Refuse if the rules have changed since the preview that gave this number.")
  @Nullable Long version;

  @Option(
      names = "--names",
      paramLabel = "N",
      description = "How many tables of each move to name. Default: 50.")
  private String names = "";

  abstract String done();

  final Map<String, String> question() {
    Map<String, String> question =
        new HashMap<>(Map.of("name", name, "preview", Boolean.toString(!save), "names", names));
    if (version != null) {
      question.put("version", version.toString());
    }
    return question;
  }

  @Override
  final void show(JsonNode effect) {
    out().println(Text.line(effect.path("domain").asText()));
    Table rules = Table.indented().alignRight(2);
    for (String change : List.of("added", "removed")) {
      for (JsonNode rule : effect.path(change)) {
        rules.row(change, rule.path("rule").asText(), tablesIn(rule));
      }
    }
    rules.print(out());
    for (JsonNode move : effect.path("moves")) {
      list(
          move,
          "%s from %s to %s"
              .formatted(
                  tablesIn(move),
                  move.path("from").asText("no domain"),
                  move.path("to").asText("no domain")));
    }
    if (effect.path("moves").isEmpty()) {
      out().printf("%nNo table that exists changes domain.%n");
    }
    for (JsonNode overlap : effect.path("overlaps")) {
      list(
          overlap,
          "%s that the rules of %s match too; only the winner's members get access"
              .formatted(tablesIn(overlap), overlap.path("domain").asText()));
    }
    out().println();
    out()
        .println(
            save
                ? done()
                : "Nothing was changed. To do it, add --save --if-version "
                    + effect.path("rulesVersion").asLong());
  }

  private void list(JsonNode group, String title) {
    Table table = Table.indented();
    group.path("names").forEach(urn -> table.row(DatasetNames.typed(urn.asText())));
    long more = group.path("tables").asLong() - group.path("names").size();
    if (more > 0) {
      table.row("and " + Text.number(more) + " more; raise --names to see them");
    }
    table.printUnder(Text.line(title), out());
  }

  private static String tablesIn(JsonNode group) {
    return Text.count(group.path("tables").asLong(), "table");
  }

  @Command(
      name = "rules",
      description = "Replace a domain's rules, or add some, after showing what would move.",
      footer = {
        "%nQuote patterns, or the shell spells them out. For example:",
        "  wakeline domains rules pay 'dw.pay_*' 'ods_pay.*' 'east/ads.refund_?'"
      })
  static final class Replace extends DomainRulesCommand {
    private static final int MAX_BYTES = 100_000;

    @Parameters(index = "1..*", paramLabel = "PATTERN", description = "[cluster/]database.table")
    private List<String> patterns = new ArrayList<>();

    @Option(names = "--file", paramLabel = "F", description = "Patterns in UTF-8, one a line.")
    private @Nullable Path file;

    @Option(names = "--add", description = "Keep its present rules.")
    private boolean add;

    @Option(names = "--none", description = "Leave it without rules.")
    private boolean none;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      List<String> rules = new ArrayList<>(patterns);
      if (file != null) {
        Failure tooLarge = new Failure("A file of rules has at most 100,000 bytes.");
        rules.add(new String(InputFile.read(file, "file", MAX_BYTES, tooLarge), UTF_8));
      }
      if (rules.stream().allMatch(String::isBlank) != none) {
        throw mistake("Give patterns, or --file with some, or else --none.");
      }
      if (add) {
        JsonNode present = api.get("domain", Map.of("name", name));
        present.path("rules").forEach(rule -> rules.add(rule.asText()));
        if (version == null) {
          version = present.path("rulesVersion").asLong();
        }
      }
      return api.sendJson("PUT", "domain/rules", question(), Map.of("rules", rules));
    }

    @Override
    String done() {
      return "The rules are saved.";
    }
  }

  @Command(name = "remove", description = "Remove a domain, after showing where its tables go.")
  static final class Remove extends DomainRulesCommand {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "domain", question());
    }

    @Override
    String done() {
      return "The domain is removed.";
    }
  }
}
