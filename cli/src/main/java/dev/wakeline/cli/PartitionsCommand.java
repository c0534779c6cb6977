package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "partitions",
    description = "List a table's partitions, as they were last measured.")
final class PartitionsCommand extends ListCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "partitions", Map.of("urn", urnOf(table)));
  }

  @Override
  void showItems(JsonNode parts) {
    Table list =
        Table.headed("PARTITION", "SIZE", "FILES", "UPDATED", "ROWS", "").alignRight(1, 2, 4);
    for (JsonNode part : parts) {
      String name = part.path("partition").asText();
      list.row(
          name.isEmpty() ? "(none)" : name,
          part.hasNonNull("bytes") ? Words.size(part.get("bytes").asLong()) : Cells.UNKNOWN,
          Cells.number(part.path("files")),
          Cells.time(part.path("modifiedAt")),
          Cells.number(part.path("rows")),
          Cells.optional(part.path("rowsUnknown")));
    }
    list.print(out());
  }

  @Override
  String whenEmpty() {
    return "No partition of "
        + urnOf(table)
        + " has been measured. wakeline collect hdfs does that.";
  }
}
