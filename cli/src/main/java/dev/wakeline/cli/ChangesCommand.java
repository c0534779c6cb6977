package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "changes",
    description = "List a table's changes, or all that changed upstream of it.")
final class ChangesCommand extends ListCommand {
  @Parameters(arity = "0..1", paramLabel = "TABLE", description = DatasetNames.HELP)
  private @Nullable String table;

  @Option(
      names = "--upstream-of",
      paramLabel = "DATASET",
      description = "One timeline of DDL, SQL and inputs, over the dataset and all that feeds it.")
  private @Nullable String upstreamOf;

  @Option(
      names = "--since",
      paramLabel = "WHEN",
      description =
          "With --upstream-of: last-success (the default), a date or a time, in UTC unless it has an offset.")
  private String since = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (upstreamOf != null && table == null) {
      return page(api, "timeline", Map.of("urn", urnOf(upstreamOf), "since", since));
    } else if (table == null || upstreamOf != null) {
      throw new Failure(
          "Give either a table or --upstream-of, as in: wakeline changes --upstream-of ads.gmv");
    } else if (!since.isEmpty()) {
      throw new Failure("--since needs --upstream-of. A table's own history is listed whole.");
    }
    return page(api, "changes", Map.of("urn", urnOf(table)));
  }

  @Override
  void show(JsonNode answer) {
    if (upstreamOf == null) {
      super.show(answer);
    } else {
      new TimelineReport(out()).print(answer);
    }
  }

  @Override
  void showItems(JsonNode changes) {
    Table lines = Table.headed("TIME", "USER", "RISK", "ALERT", "CHANGE");
    for (JsonNode change : changes) {
      lines.row(
          Cells.time(change.path("time")),
          Cells.text(change.path("user")),
          Cells.text(change.path("risk")),
          alert(change),
          Cells.text(change.path("summary")));
    }
    lines.print(out());
  }

  private static String alert(JsonNode change) {
    return change.hasNonNull("suppressedBy")
        ? "none: " + change.get("suppressedBy").asText().replace('_', ' ')
        : Cells.optional(change.path("alertId"));
  }

  @Override
  String whenEmpty() {
    return "No change to " + table + " has been captured.";
  }
}
