package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.growth.Growth;
import dev.wakeline.collector.store.Json;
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

  @Option(
      names = "--application",
      paramLabel = "ID",
      description = "List the runs of this application.")
  private String application = "";

  @Option(
      names = "--last",
      paramLabel = "N",
      description =
          "Show the rows of its last N partitions or loads beside the usual, and where a drop begins.")
  private @Nullable String last;

  @Option(
      names = "--inputs-of",
      paramLabel = "PARTITION",
      description = "With --last: whose inputs to show. Default: the newest that is complete.")
  private String inputsOf = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (last != null || !inputsOf.isEmpty()) {
      return growth(api);
    } else if (name != null) {
      // Fails for a mistyped name, which would otherwise look like a table without runs.
      api.get("dataset", Map.of("urn", urnOf(name)));
      return page(
          api, "runs", Map.of(reads ? "input" : "output", urnOf(name), "application", application));
    } else if (reads) {
      throw new Failure("--reads needs a dataset, as in: wakeline runs --reads ods.orders");
    }
    return page(api, "runs", Map.of("application", application));
  }

  private JsonNode growth(Api api) throws InterruptedException {
    if (name == null || last == null || reads || !application.isEmpty() || isPaged()) {
      throw new Failure(
          "--last goes with a dataset and --inputs-of alone, as in: wakeline runs dwd.orders --last 14");
    }
    return api.get("growth", Map.of("urn", urnOf(name), "last", last, "inputsOf", inputsOf));
  }

  @Override
  void show(JsonNode answer) {
    if (last == null) {
      super.show(answer);
    } else {
      GrowthReport.print(Json.MAPPER.convertValue(answer, Growth.class), out());
    }
  }

  /** A run with several outputs takes a line for each, since each has its own rows. */
  @Override
  void showItems(JsonNode runs) {
    Table table =
        Table.headed("STARTED", "STATUS", "TOOK", "USER", "DID", "OUTPUT", "ROWS WRITTEN", "RUN")
            .alignRight(2, 6);
    for (JsonNode run : runs) {
      JsonNode outputs = run.path("outputs");
      JsonNode first = outputs.path(0);
      table.row(
          Cells.time(run.path("startedAt")),
          Cells.status(run),
          Cells.took(run),
          Cells.text(run.path("user")),
          deed(run, first),
          target(first),
          Cells.rowsWritten(first),
          run.path("id").asText());
      outputs
          .valueStream()
          .skip(1)
          .forEach(
              output ->
                  table.row(
                      "",
                      "",
                      "",
                      "",
                      deed(run, output),
                      target(output),
                      Cells.rowsWritten(output),
                      ""));
    }
    table.print(out());
  }

  /** The engine's own word says more where no data was written. */
  private static String deed(JsonNode run, JsonNode output) {
    String mode = output.path("mode").asText("metadata");
    return mode.equals("metadata") ? Ascii.toLowerCase(Cells.text(run.path("operation"))) : mode;
  }

  private static String target(JsonNode output) {
    JsonNode partitions = output.path("partitions");
    return output.path("urn").asText()
        + (partitions.size() == 1 ? " " + partitions.get(0).asText() : "");
  }

  @Override
  String whenEmpty() {
    if (!application.isEmpty()) {
      return "No run of " + Text.line(application) + " has been captured.";
    }
    return name == null
        ? "No run has been captured. Check the hook with wakeline doctor."
        : "No captured run " + (reads ? "read " : "wrote ") + urnOf(name) + ".";
  }
}
