package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "search", description = "Find datasets by name, comment or column.")
final class SearchCommand extends ListCommand {
  @Parameters(paramLabel = "WORD", description = "All must occur. With none, all datasets match.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--dropped", description = "Include dropped tables.")
  private boolean dropped;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(
        api, "search", Map.of("q", String.join(" ", words), "dropped", Boolean.toString(dropped)));
  }

  @Override
  void showItems(JsonNode hits) {
    Table table = Table.headed("DATASET", "TYPE", "MATCHING COLUMNS", "COMMENT");
    for (JsonNode hit : hits) {
      table.row(
          hit.path("urn").asText(),
          Cells.type(hit),
          Cells.list(hit.path("columns"), column -> column.path("name").asText()),
          Cells.optional(hit.path("comment")));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return "No dataset matches. A table appears once a statement has touched it.";
  }
}
