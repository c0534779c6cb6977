package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.search.Shortcuts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "search",
    description =
        "Find datasets by name, comment or column, or go to what an id or a path stands for.")
final class SearchCommand extends ListCommand {
  private static final Map<String, String> COMMANDS_FOR_EXECUTIONS =
      Map.of("flow_run", "wakeline execution ", "execution", "wakeline applications --execution ");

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
  Optional<QueryCommand> leadsTo(JsonNode answer) {
    String id = answer.at("/match/id").asText();
    return switch (answer.at("/match/kind").asText()) {
      case "run" -> Optional.of(RunCommand.of(id));
      case "application" -> Optional.of(ApplicationCommand.of(id));
      case "flow" -> Optional.of(FlowCommand.of(id));
      case "job" -> Optional.of(JobCommand.of(id));
      case "flow_run" ->
          answer.path("items").isEmpty() ? Optional.of(ExecutionCommand.of(id)) : Optional.empty();
      case "execution" ->
          answer.path("items").isEmpty()
              ? Optional.of(ApplicationsCommand.ofExecution(id))
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  @Override
  void show(JsonNode answer) {
    super.show(answer);
    String command = COMMANDS_FOR_EXECUTIONS.get(answer.at("/match/kind").asText());
    if (command != null) {
      out().println();
      out()
          .println(
              Text.line("It is also an execution: " + command + answer.at("/match/id").asText()));
    }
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
    return Shortcuts.whyUnknown(String.join(" ", words))
        .orElse("No dataset matches. A table appears once a statement has touched it.");
  }
}
