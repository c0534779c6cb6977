package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "joins", description = "List what runs join a table with, and on which columns.")
final class JoinsCommand extends QueryCommand {
  @Parameters(paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "How many of the most used. Default: 20.")
  private int limit = 20;

  @Option(names = "--sql", description = "Print each as a JOIN clause.")
  private boolean asSql;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("dataset/joins", Map.of("urn", urnOf(table), "limit", Integer.toString(limit)));
  }

  @Override
  void show(JsonNode answer) {
    if (asSql && !answer.path("items").isEmpty()) {
      answer
          .path("items")
          .forEach(
              join ->
                  section(
                      "-- " + Text.line(pair(join) + "; runs: " + runs(join)),
                      join.path("clause")));
    } else {
      print(answer.path("items"), out());
    }
    if (!answer.path("models").isEmpty() && !asSql) {
      out().println();
      out().println(Text.line("In the models " + Cells.list(answer.path("models"))));
    }
  }

  static void print(JsonNode joins, PrintWriter out) {
    if (joins.isEmpty()) {
      out.println("No captured run has joined on plain columns here.");
      return;
    }
    Table table = Table.headed("JOIN", "ON", "RUNS", "LAST USED");
    for (JsonNode join : joins) {
      table.row(
          pair(join),
          Cells.list(
              join.path("keys"),
              key -> key.path("left").asText() + " = " + key.path("right").asText()),
          runs(join),
          Cells.time(join.path("lastUsedAt")));
    }
    table.print(out);
  }

  private static String pair(JsonNode join) {
    return DatasetNames.typed(join.path("left").asText())
        + " with "
        + DatasetNames.typed(join.path("right").asText());
  }

  private static String runs(JsonNode join) {
    return Cells.number(join.path("runs"))
        + (join.path("partialRuns").asLong() == 0
            ? ""
            : " (" + Cells.number(join.path("partialRuns")) + " with a further condition)");
  }
}
