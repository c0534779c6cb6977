package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sampling",
    description = "Show or change which tables are sampled for sensitive columns, and for what.",
    subcommands = {
      SamplingCommand.Patterns.class,
      SamplingCommand.On.class,
      SamplingCommand.Off.class,
      TableSampleCommand.class,
      DataClassCommands.All.class,
      DataClassCommands.Save.class,
      DataClassCommands.Remove.class,
      DataClassCommands.Try.class
    })
final class SamplingCommand extends QueryCommand {
  @Option(names = "--state", description = "Only failed, no_partition, waiting or sampled tables.")
  private String state = "";

  @Option(names = "--limit", paramLabel = "N", description = "At most so many. Default: 50.")
  private int limit = 50;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("sampling", Map.of("state", state, "limit", Integer.toString(limit)));
  }

  @Override
  void show(JsonNode progress) {
    out().println("As of " + Cells.optionalTime(progress.path("workedOutAt")) + ":");
    if (progress.path("covered").asInt() == 0) {
      out()
          .println(
              "No table is covered. See wakeline sampling patterns, and wakeline sampling on --help.");
      return;
    }
    out()
        .println(
            "%s covered: %s sampled, %s waiting, %s failed, %s with no known partition."
                .formatted(
                    Text.count(progress.path("covered").asLong(), "table"),
                    Cells.number(progress.path("sampled")),
                    Cells.number(progress.path("waiting")),
                    Cells.number(progress.path("failed")),
                    Cells.number(progress.path("noPartition"))));
    Table table = Table.headed("TABLE", "STATE", "LAST TRIED", "WHY");
    for (JsonNode item : progress.path("items")) {
      table.row(
          item.path("urn").asText(),
          item.path("state").asText(),
          Cells.optionalTime(item.path("sampledAt")),
          Cells.optional(item.path("failure")));
    }
    if (!progress.path("items").isEmpty()) {
      out().println();
      table.print(out());
    }
    if (progress.hasNonNull("next")) {
      out().println("There are more. Use --state or --limit.");
    }
  }

  @Command(name = "patterns", description = "List the patterns that are sampled.")
  static final class Patterns extends QueryCommand {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("sampling/patterns", Map.of());
    }

    @Override
    void show(JsonNode answer) {
      if (answer.path("items").isEmpty()) {
        out().println("Nothing is sampled. See wakeline sampling on --help.");
        return;
      }
      Table table = Table.headed("ID", "DAYS", "TABLES").alignRight(0).alignRight(1);
      for (JsonNode entry : answer.path("items")) {
        table.row(
            entry.path("id").asText(), entry.path("days").asText(), entry.path("pattern").asText());
      }
      table.print(out());
    }
  }

  @Command(name = "on", description = "Sample the tables that a pattern covers.")
  static final class On extends QueryCommand {
    @Parameters(
        paramLabel = "PATTERN",
        description = "db.table or a URN, with * for any text, such as 'dw.*'.")
    private String pattern = "";

    @Option(names = "--days", paramLabel = "N", description = "Between samples. Default: 7.")
    private String days = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields("POST", "sampling/patterns", Map.of("pattern", pattern, "days", days));
    }

    @Override
    void show(JsonNode entry) {
      out()
          .println(
              Text.line(
                  "Pattern %s is on: wakeline collect sql samples %s once in %s."
                      .formatted(
                          entry.path("id"),
                          entry.path("pattern").asText(),
                          Text.count(entry.path("days").asLong(), "day"))));
    }
  }

  @Command(name = "off", description = "Stop sampling by a pattern. What has been found stays.")
  static final class Off extends QueryCommand {
    @Parameters(paramLabel = "ID", description = "As wakeline sampling patterns lists it.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "sampling/pattern", Map.of("id", Long.toString(id)));
    }

    @Override
    void show(JsonNode entry) {
      out().println("Pattern " + id + " is off. What it has found stays.");
    }
  }
}
