package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rule",
    description = "Add, remove or reuse a quality rule. wakeline quality TABLE lists them.",
    subcommands = {RuleCommand.Add.class, RuleCommand.Remove.class, RuleCommand.Reuse.class})
final class RuleCommand {
  private static String inWords(JsonNode rule) {
    return Text.line(
        "rule %s of %s: %s%s"
            .formatted(
                rule.path("id").asText(),
                DatasetNames.typed(rule.path("urn").asText()),
                rule.path("title").asText(),
                rule.hasNonNull("check") ? " is off" : ""));
  }

  @Command(name = "add", description = "Put a rule on a table, or switch a built-in check off.")
  static final class Add extends QueryCommand {
    @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
    private String table = "";

    @ArgGroup(multiplicity = "1")
    private Kind kind = new Kind();

    @Option(
        names = "--min",
        paramLabel = "V",
        description = "With --range: a number, date or time.")
    private String min = "";

    @Option(names = "--max", paramLabel = "V", description = "With --range.")
    private String max = "";

    @Option(
        names = "--value",
        paramLabel = "V",
        description = "With --allowed: once for each value.")
    private List<String> values = new ArrayList<>();

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      if (values.stream()
          .anyMatch(value -> value.isEmpty() || value.contains("\n") || value.contains("\r"))) {
        throw new Failure("A --value cannot be empty, or hold a line break.");
      }
      Map<String, String> fields = new HashMap<>(kind.fields());
      fields.putAll(
          Map.of("urn", urnOf(table), "min", min, "max", max, "values", String.join("\n", values)));
      return api.sendFields("POST", "quality/rules", fields);
    }

    @Override
    void show(JsonNode rule) {
      out().println("Added " + inWords(rule));
    }
  }

  private static final class Kind {
    @Option(names = "--not-null", paramLabel = "COLUMN", description = "It has no null.")
    private @Nullable String notNull;

    @Option(names = "--unique", paramLabel = "COLUMNS", description = "A key, with commas between.")
    private @Nullable String unique;

    @Option(names = "--range", paramLabel = "COLUMN", description = "It is from --min to --max.")
    private @Nullable String range;

    @Option(names = "--allowed", paramLabel = "COLUMN", description = "It is one of the --value.")
    private @Nullable String allowed;

    @Option(names = "--fresh-within", paramLabel = "TIME", description = "Such as 90m, 26h or 8d.")
    private @Nullable String within;

    @Option(names = "--off", paramLabel = "CHECK", description = "freshness, empty or row_count.")
    private String off = "";

    Map<String, String> fields() {
      if (notNull != null) {
        return Map.of("kind", "not_null", "columns", notNull);
      } else if (unique != null) {
        return Map.of("kind", "unique", "columns", unique);
      } else if (range != null) {
        return Map.of("kind", "range", "columns", range);
      } else if (allowed != null) {
        return Map.of("kind", "allowed", "columns", allowed);
      }
      return within != null
          ? Map.of("kind", "fresh", "within", within)
          : Map.of("kind", "off", "check", off);
    }
  }

  @Command(name = "remove", description = "Remove a rule, or switch a check on again.")
  static final class Remove extends QueryCommand {
    @Parameters(index = "0", paramLabel = "ID", description = "As wakeline quality shows it.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "quality/rule", Map.of("id", Long.toString(id)));
    }

    @Override
    void show(JsonNode rule) {
      out().println("Removed " + inWords(rule));
    }
  }

  @Command(
      name = "reuse",
      description = "List the columns along a rule's lineage, or put it on some of them.")
  static final class Reuse extends QueryCommand {
    private static final String ROUTE = "quality/rule/reuse";

    @Parameters(index = "0", paramLabel = "ID", description = "As wakeline quality shows it.")
    private long id;

    @Option(names = "--to", paramLabel = "TABLE#COLUMN", description = "As listed. Once for each.")
    private List<String> chosen = new ArrayList<>();

    @Option(names = "--copies", description = "All plain copies downstream.")
    private boolean copies;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      JsonNode reuse = api.get(ROUTE, Map.of("id", Long.toString(id)));
      if (chosen.isEmpty() && !copies) {
        return reuse;
      }
      List<JsonNode> offers = reuse.path("offers").valueStream().toList();
      String to =
          Stream.concat(
                  chosen.stream()
                      .map(
                          typed ->
                              offers.stream()
                                  .filter(offer -> nameOf(offer).equals(typed))
                                  .findFirst()
                                  .map(offer -> offer.path("id").asText())
                                  .orElse(typed)),
                  offers.stream()
                      .filter(offer -> copies && isPlainCopyDownstream(offer))
                      .map(offer -> offer.path("id").asText()))
              .collect(joining("\n"));
      return to.isEmpty()
          ? reuse
          : api.sendFields("POST", ROUTE, Map.of("id", Long.toString(id), "to", to));
    }

    private static boolean isPlainCopyDownstream(JsonNode offer) {
      return offer.path("downstream").asBoolean()
          && offer.path("doubts").isEmpty()
          && !offer.hasNonNull("misfit");
    }

    private static String nameOf(JsonNode offer) {
      return DatasetNames.typed(offer.path("urn").asText())
          + "#"
          + offer.path("columns").valueStream().map(JsonNode::asText).collect(joining(","));
    }

    @Override
    void show(JsonNode answer) {
      if (answer.has("items")) {
        answer.get("items").forEach(rule -> out().println("Added " + inWords(rule)));
        return;
      }
      Table offers = Table.headed("COLUMN", "WHERE", "HOPS", "HAS IT", "ON THE WAY").alignRight(2);
      for (JsonNode offer : answer.path("offers")) {
        String doubts =
            offer.path("doubts").isEmpty()
                ? "a plain copy"
                : "may not hold: " + Cells.list(offer.get("doubts"));
        offers.row(
            nameOf(offer),
            offer.path("downstream").asBoolean() ? "downstream" : "upstream",
            Cells.number(offer.path("hops")),
            offer.path("present").asBoolean() ? "yes" : "",
            offer.hasNonNull("misfit") ? Cells.text(offer.get("misfit")) : doubts);
      }
      offers.print(out());
      if (answer.path("truncated").asBoolean()) {
        out().println("The lineage goes on beyond these.");
      }
      if (copies) {
        out().println("None is a plain copy downstream, so no rule was added.");
      }
    }
  }
}
