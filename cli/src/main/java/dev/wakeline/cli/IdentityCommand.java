package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "identity",
    description = "List, add, change or remove the rules that make several names one dataset.",
    subcommands = {
      IdentityCommand.Add.class,
      IdentityCommand.Remove.class,
      IdentityCommand.ListShards.class
    })
final class IdentityCommand extends QueryCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("identity-rules", Map.of());
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("items").isEmpty()) {
      out().println("There are no identity rules. See wakeline identity add --help.");
      return;
    }
    Table table = Table.headed("ID", "KIND", "FROM", "TO", "DATE").alignRight(0);
    for (JsonNode rule : answer.path("items")) {
      List<String> patterns = rule.path("from").asText().lines().toList();
      table.row(
          rule.path("id").asText(),
          rule.path("kind").asText(),
          patterns.get(0),
          Cells.optional(rule.path("to")),
          rule.hasNonNull("date") ? Cells.time(rule.path("date")) : "");
      patterns.stream().skip(1).forEach(pattern -> table.row("", "", pattern, "", ""));
    }
    table.print(out());
  }

  /** A command that changes the rules, or shows what that would do. */
  private abstract static class Edit extends QueryCommand {
    @Option(names = "--preview", description = "Show what would be merged, and change nothing.")
    boolean preview;

    abstract String done();

    @Override
    final void show(JsonNode outcome) {
      out()
          .printf(
              "%s %s%s in use %s %s.%n",
              preview
                  ? "Nothing was changed."
                  : "Rule " + outcome.at("/rule/id") + " is " + done() + ".",
              outcome.path("truncated").asBoolean() ? "At least " : "",
              Text.count(outcome.path("names").asInt(), "name"),
              preview ? "would go to" : "went to",
              Text.count(outcome.path("datasets").asInt(), "dataset"));
      Table table = Table.indented().alignRight(1);
      for (JsonNode merge : outcome.path("merges")) {
        table.row(
            merge.path("into").asText(),
            Text.count(merge.path("names").asInt(), "name"),
            "such as " + merge.at("/examples/0").asText());
      }
      table.print(out());
    }
  }

  @Command(
      name = "add",
      description = "Add a rule, or change one. It holds for the past too.",
      footer = {
        "%nQuote patterns, or the shell spells them out. For example:",
        "  wakeline identity add alias 'hdfs://nn{1,2}:8020' --to hdfs://ns1",
        "  wakeline identity add shards 'mysql://db{n=00..15}/shop_{n}.orders_{00..63}' \\",
        "      --to mysql://orders/shop.orders",
        "  wakeline identity add move 'mysql://old/shop.*' --to 'mysql://new/shop.*' --date 2026-03-09"
      })
  static final class Add extends Edit {
    @Parameters(
        index = "0",
        paramLabel = "KIND",
        description = "alias, shards, move or ignore_case.")
    private String kind = "";

    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "FROM",
        description = "Names or patterns.")
    private List<String> from = new ArrayList<>();

    @Option(names = "--to", paramLabel = "NAME", description = "The name to go by.")
    private String to = "";

    @Option(
        names = "--date",
        paramLabel = "DATE",
        description = "When it moved, or since when the shards exist. A day means its end in UTC.")
    private String date = "";

    @Option(names = "--replace", paramLabel = "ID", description = "Put it in place of this rule.")
    private @Nullable Long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields(
          id == null ? "POST" : "PUT",
          (id == null ? "identity-rules?" : "identity-rule?id=" + id + "&") + "preview=" + preview,
          Map.of("kind", kind, "from", String.join("\n", from), "to", to, "date", date));
    }

    @Override
    String done() {
      return "saved";
    }
  }

  @Command(name = "remove", description = "Remove a rule, and undo what it merged.")
  static final class Remove extends Edit {
    @Parameters(paramLabel = "ID", description = "As wakeline identity lists it.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send(
          "DELETE",
          "identity-rule",
          Map.of("id", Long.toString(id), "preview", Boolean.toString(preview)));
    }

    @Override
    String done() {
      return "removed";
    }
  }

  @Command(name = "shards", description = "List the shards of a logical table.")
  static final class ListShards extends ListCommand {
    @Parameters(paramLabel = "DATASET", description = DatasetNames.HELP)
    private String name = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return page(api, "dataset/shards", Map.of("urn", urnOf(name)));
    }

    @Override
    void showItems(JsonNode items) {
      Table table = Table.headed("SHARD", "OTHER ADDRESSES", "NOTE").alignRight(1);
      for (JsonNode shard : items) {
        table.row(
            DatasetNames.typed(shard.path("urn").asText()),
            Integer.toString(shard.path("addresses").size()),
            noteOn(shard));
      }
      table.print(out());
    }

    private static String noteOn(JsonNode shard) {
      if (!shard.path("seen").asBoolean()) {
        return "never seen";
      } else if (shard.path("dropped").asBoolean()) {
        return "dropped";
      }
      return shard.path("otherColumns").asBoolean() ? "other columns" : "";
    }

    @Override
    String whenEmpty() {
      return "No rule gives it shards.";
    }
  }
}
