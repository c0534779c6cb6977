package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.search.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "browse",
    description = "List the platforms, or what lies under a platform, a system or a database.")
final class BrowseCommand extends PagedCommand {
  private static final List<String> HEADINGS = List.of("PLATFORM", "SYSTEM", "DATABASE");

  @Parameters(
      arity = "0..3",
      paramLabel = "NAME",
      description = "A platform, its cluster or server, and a database: hive default dw.")
  private List<String> names = new ArrayList<>();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (names.size() > HEADINGS.size()) {
      throw new Failure("Give at most a platform, a system and a database.");
    }
    Map<String, String> position = new HashMap<>();
    for (int level = 0; level < names.size(); level++) {
      position.put(Position.LEVELS.get(level).parameter(), names.get(level));
    }
    return page(api, "browse", position);
  }

  @Override
  void show(JsonNode answer) {
    if (!answer.path("items").isEmpty()) {
      showDatasets(answer.get("items"));
      sayIfCut(answer);
    } else if (!answer.path("branches").isEmpty()) {
      showBranches(answer.get("branches"));
      sayIfCut(answer, "branches");
    } else {
      out().println("No dataset is here. A table appears once a statement has touched it.");
    }
  }

  private void showBranches(JsonNode branches) {
    Table table = Table.headed(HEADINGS.get(names.size()), "DATASETS");
    for (JsonNode branch : branches) {
      table.row(
          Position.spelled(branch.path("name").asText()), Cells.number(branch.path("datasets")));
    }
    table.print(out());
  }

  private void showDatasets(JsonNode datasets) {
    Table table = Table.headed("DATASET", "TYPE", "OWNER", "READS", "UPDATED", "COMMENT");
    for (JsonNode dataset : datasets) {
      table.row(
          dataset.path("urn").asText(),
          Cells.type(dataset),
          Cells.optional(dataset.path("owner")),
          Cells.number(dataset.path("reads")),
          Cells.optionalTime(dataset.path("updatedAt")),
          Cells.optional(dataset.path("comment")));
    }
    table.print(out());
  }
}
