package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "profile",
    description = "Show the latest profile of a table's values, or its sample rows.")
final class ProfileCommand extends QueryCommand {
  private static final int TOP_VALUES = 3;

  @Parameters(paramLabel = "DATASET", description = DatasetNames.HELP)
  private String name = "";

  @Option(names = "--sample", description = "Show the sample rows.")
  private boolean sample;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    String urn = urnOf(name);
    return sample
        ? api.get("dataset/sample", Map.of("urn", urn))
        : api.get("dataset/profiles", Map.of("urn", urn, "limit", "1"));
  }

  @Override
  void show(JsonNode answer) {
    JsonNode found = sample ? answer : answer.at("/items/0");
    if (!found.hasNonNull("takenAt")) {
      out()
          .println(
              "It has none. It needs a pattern (wakeline values on) and wakeline collect sql.");
      return;
    }
    Table.indented()
        .fact("Taken", Cells.time(found.path("takenAt")))
        .fact("Partition", Cells.optional(found.path("partition")))
        .fact("Rows", found.path("rows").isNumber() ? Cells.number(found.path("rows")) : "")
        .fact("Masked", found.path("masked").asBoolean() ? "only admins see real values" : "")
        .fact("Failed", Cells.optional(found.path("failure")))
        .print(out());
    if (!found.path("columns").isEmpty()) {
      out().println();
      (sample ? rowsOf(found) : columnsOf(found)).print(out());
    }
  }

  private static Table rowsOf(JsonNode sample) {
    Table table = Table.headed(cells(sample.path("columns")));
    sample.path("rows").forEach(row -> table.row(cells(row)));
    return table;
  }

  private static String[] cells(JsonNode values) {
    return values
        .valueStream()
        .map(value -> value.isNull() ? "NULL" : value.asText())
        .toArray(String[]::new);
  }

  private static Table columnsOf(JsonNode profile) {
    Table table =
        Table.headed("COLUMN", "NULLS", "DISTINCT", "LOWEST", "MEDIAN", "HIGHEST", "TOP VALUES")
            .alignRight(1, 2, 3, 4, 5);
    for (JsonNode column : profile.path("columns")) {
      String about = column.path("approximate").asBoolean() ? "~" : "";
      table.row(
          column.path("name").asText(),
          Cells.number(column.path("nulls")),
          (column.path("distinctApproximate").asBoolean() ? "~" : "")
              + Cells.number(column.path("distinct")),
          Cells.optional(column.path("min")),
          column.path("quantiles").isEmpty() ? "" : about + column.at("/quantiles/2").asText(),
          Cells.optional(column.path("max")),
          column
              .path("top")
              .valueStream()
              .limit(TOP_VALUES)
              .map(
                  top ->
                      "%s (%s%s%%)"
                          .formatted(
                              top.path("value").asText(),
                              about,
                              Math.round(100 * top.path("share").asDouble())))
              .collect(joining(", ")));
    }
    return table;
  }
}
