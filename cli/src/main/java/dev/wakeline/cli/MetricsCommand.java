package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "metrics",
    description = "List, define, edit or remove metrics.",
    subcommands = {
      MetricsCommand.Add.class,
      MetricsCommand.Edit.class,
      MetricsCommand.Remove.class,
      MetricsCommand.History.class
    })
final class MetricsCommand extends ListCommand {
  @Option(names = "--subject", description = "Only those of this subject.")
  private String subject = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "metrics", Map.of("subject", subject));
  }

  @Override
  void showItems(JsonNode items) {
    Table table = Table.headed("NAME", "OTHER NAMES", "SUBJECT", "OWNER", "HELD IN");
    for (JsonNode metric : items) {
      table.row(
          metric.path("name").asText(),
          Cells.list(metric.path("otherNames")),
          metric.path("subject").asText(),
          metric.path("owner").asText(),
          Cells.list(metric.path("columns"), MetricCommand::column));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return subject.isEmpty()
        ? "No metric is defined. See wakeline metrics add --help."
        : "No metric has the subject " + subject + ".";
  }

  /** What adding and editing share. */
  abstract static class Write extends QueryCommand {
    @Option(names = "--other-name", paramLabel = "NAME", description = "Give it once for each.")
    private @Nullable List<String> otherNames;

    @Option(names = "--subject", description = "Such as Trade.")
    private @Nullable String subject;

    @Option(names = "--owner", description = "Whom to ask about it.")
    private @Nullable String owner;

    @Option(names = "--definition", paramLabel = "TEXT", description = "In Markdown.")
    private @Nullable String definition;

    @Option(names = "--sql", paramLabel = "SQL", description = "How to compute it.")
    private @Nullable String sql;

    @Option(
        names = "--column",
        paramLabel = "COLUMN",
        description = "One that holds it, as db.table.column. Give it once for each.")
    private @Nullable List<String> columns;

    /** Only what was given. An empty text clears a field or a list. */
    final Map<String, Object> draft(@Nullable String name, @Nullable Integer version) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      fields.put("name", name);
      fields.put("otherNames", otherNames);
      fields.put("subject", subject);
      fields.put("owner", owner);
      fields.put("definition", definition);
      fields.put("sql", sql);
      fields.put("columns", columns);
      fields.put("version", version);
      fields.values().removeIf(Objects::isNull);
      return Map.copyOf(fields);
    }

    @Override
    final void show(JsonNode metric) {
      out()
          .println(
              Text.line(
                  metric.path("name").asText()
                      + " is at version "
                      + metric.path("version").asText()
                      + "."));
    }
  }

  @Command(name = "add", description = "Define a metric.")
  static final class Add extends Write {
    @Parameters(paramLabel = "NAME", description = "Such as GMV.")
    private String name = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendJson("POST", "metrics", Map.of(), draft(name, null));
    }
  }

  @Command(
      name = "edit",
      description = "Change the parts that are given, or bring a removed metric back.",
      footer = "%nA list replaces the old one. An empty text clears a part, as in --column ''.")
  static final class Edit extends Write {
    @Parameters(paramLabel = "NAME", description = MetricCommand.NAME_HELP)
    private String name = "";

    @Option(
        names = "--rename",
        paramLabel = "NAME",
        description = "The old name still leads to it.")
    private @Nullable String newName;

    @Option(
        names = "--if-version",
        paramLabel = "N",
        description = "Fail if anyone has edited it since this version.")
    private @Nullable Integer version;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendJson("PATCH", "metric", Map.of("name", name), draft(newName, version));
    }
  }

  @Command(name = "remove", description = "Remove a metric. Its history stays.")
  static final class Remove extends QueryCommand {
    @Parameters(paramLabel = "NAME", description = MetricCommand.NAME_HELP)
    private String name = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "metric", Map.of("name", name));
    }

    @Override
    void show(JsonNode metric) {
      out()
          .println(
              Text.line(
                  metric.path("name").asText()
                      + " is removed. wakeline metrics edit brings it back."));
    }
  }

  @Command(name = "history", description = "Show a metric's edits, the newest first.")
  static final class History extends ListCommand {
    private static final int VALUE_WIDTH = 40;

    @Parameters(paramLabel = "NAME", description = MetricCommand.NAME_HELP)
    private String name = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return page(api, "metric/history", Map.of("name", name));
    }

    @Override
    void showItems(JsonNode items) {
      Table table = Table.headed("VERSION", "WHEN", "WHO", "WHAT").alignRight(0);
      for (JsonNode edit : items) {
        table.row(
            edit.path("version").asText(),
            Cells.time(edit.path("editedAt")),
            edit.path("editedBy").asText(),
            edit.path("action").asText());
        edit.path("changes").forEach(change -> table.row("", "", "", inWords(change)));
      }
      table.print(out());
    }

    private static String inWords(JsonNode change) {
      String from = change.path("from").asText();
      return "  %s: %s%s"
          .formatted(
              change.path("field").asText(),
              from.isEmpty() ? "" : Words.excerpt(from, VALUE_WIDTH) + " -> ",
              Words.excerpt(change.path("to").asText(), VALUE_WIDTH));
    }

    @Override
    String whenEmpty() {
      return "There are no earlier edits.";
    }
  }
}
