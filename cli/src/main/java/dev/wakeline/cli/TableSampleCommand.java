package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Show the verdict on each column of a table.")
final class TableSampleCommand extends QueryCommand {
  @Parameters(paramLabel = "TABLE", description = "db.table or a URN.")
  private String name = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("dataset/sampling", Map.of("urn", urnOf(name)));
  }

  @Override
  void show(JsonNode sample) {
    out()
        .println(
            Text.line(
                sample.path("urn").asText()
                    + ": "
                    + sample.path("state").asText().replace('_', ' ')));
    if (sample.hasNonNull("failure")) {
      out().println(Text.line("The last try failed: " + sample.path("failure").asText() + "."));
    }
    if (!sample.hasNonNull("sampledAt")) {
      out().println("No rows have been read yet.");
      return;
    }
    String partition =
        sample.hasNonNull("partition") ? ", in " + sample.path("partition").asText() : "";
    out()
        .println(
            Text.line("Last read at " + Cells.time(sample.path("sampledAt")) + partition + "."));
    out().println();
    Table table =
        Table.headed("COLUMN", "VERDICT", "ROWS", "WITH A VALUE", "FOUND")
            .alignRight(2)
            .alignRight(3);
    for (JsonNode column : sample.path("columns")) {
      table.row(
          column.path("name").asText(),
          column.path("verdict").asText(),
          Cells.optional(column.path("sampled")),
          Cells.optional(column.path("filled")),
          column.hasNonNull("doubt")
              ? column.path("doubt").asText()
              : column
                  .path("findings")
                  .valueStream()
                  .map(TableSampleCommand::inWords)
                  .collect(joining("; ")));
    }
    table.print(out());
  }

  private static String inWords(JsonNode finding) {
    return "%s in %s of %s%s"
        .formatted(
            finding.path("dataClass").asText(),
            Cells.number(finding.path("matched")),
            Text.count(finding.path("sampled").asLong(), "row"),
            finding.hasNonNull("missedAt")
                ? " at " + Cells.time(finding.path("at")) + ", but not in the last sample"
                : "");
  }
}
