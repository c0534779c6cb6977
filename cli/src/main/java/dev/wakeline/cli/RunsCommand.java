package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "runs", description = "List the newest runs, or those that wrote a dataset.")
final class RunsCommand extends ListCommand {
  @Parameters(arity = "0..1", paramLabel = "DATASET", description = DatasetNames.HELP)
  private @Nullable String name;

  @Option(names = "--reads", description = "List the runs that read the dataset instead.")
  private boolean reads;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (name != null) {
      return page(api, "runs", Map.of(reads ? "input" : "output", DatasetNames.urn(name)));
    } else if (reads) {
      throw new Failure("--reads needs a dataset, as in: wakeline runs --reads ods.orders");
    }
    return page(api, "runs", Map.of());
  }

  /** A run with several outputs takes a line for each, since each has its own rows. */
  @Override
  void showItems(JsonNode runs) {
    Table table =
        Table.headed("STARTED", "STATUS", "TOOK", "USER", "OUTPUT", "ROWS WRITTEN", "RUN")
            .alignRight(2, 5);
    for (JsonNode run : runs) {
      JsonNode outputs = run.path("outputs");
      JsonNode first = outputs.path(0);
      table.row(
          Cells.time(run.path("startedAt")),
          Cells.status(run),
          Cells.took(run),
          Cells.text(run.path("user")),
          first.path("urn").asText(),
          outputs.isEmpty() ? "" : Cells.number(first.path("rows")),
          run.path("id").asText());
      for (int index = 1; index < outputs.size(); index++) {
        JsonNode output = outputs.get(index);
        table.row(
            "", "", "", "", output.path("urn").asText(), Cells.number(output.path("rows")), "");
      }
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return name == null
        ? "No run has been captured. Check the hook with wakeline doctor."
        : "No captured run " + (reads ? "read " : "wrote ") + DatasetNames.urn(name) + ".";
  }
}
