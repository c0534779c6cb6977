package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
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
        "Find datasets, domains, metrics, models and jobs, or go to what an id or a path stands for.")
final class SearchCommand extends ListCommand {
  private static final Map<String, String> COMMANDS_FOR_EXECUTIONS =
      Map.of("flow_run", "wakeline execution ", "execution", "wakeline applications --execution ");

  @Parameters(paramLabel = "WORD", description = "All must occur. With none, all datasets match.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--kind",
      description = "Only a table, view, path, topic, index, report, metric, model, job or domain.")
  private String kind = "";

  @Option(names = "--platform", description = "Only on this platform, such as hive or mysql.")
  private String platform = "";

  @Option(names = "--system", description = "Only in this cluster or server.")
  private String system = "";

  @Option(names = "--database", description = "Only in this database.")
  private String database = "";

  @Option(
      names = "--domain",
      paramLabel = "D",
      description = "Only the tables of this domain, or of '(no domain)'.")
  private String domain = "";

  @Option(names = "--owner", description = "Only with this owner.")
  private String owner = "";

  @Option(names = "--tag", description = "Only with this tag, on the dataset or a column.")
  private String tag = "";

  @Option(names = "--dropped", description = "Include dropped tables.")
  private boolean dropped;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(
        api,
        "search",
        ImmutableMap.<String, String>builder()
            .putAll(filters())
            .put("q", String.join(" ", words))
            .put("dropped", Boolean.toString(dropped))
            .buildOrThrow());
  }

  private Map<String, String> filters() {
    return Maps.filterValues(
        Map.of(
            "kind",
            kind,
            "platform",
            platform,
            "system",
            system,
            "database",
            database,
            "domain",
            domain,
            "owner",
            owner,
            "tag",
            tag),
        value -> !value.isBlank());
  }

  @Override
  Optional<QueryCommand> leadsTo(JsonNode answer) {
    if (!filters().isEmpty()) {
      return Optional.empty();
    }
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
    if (answer.path("indexing").asBoolean()) {
      err().println("The catalog is being indexed after an upgrade, so matches may be missing.");
    }
    if (answer.path("others").isEmpty()) {
      super.show(answer);
    } else {
      showOthers(answer.get("others"));
      for (JsonNode cut : answer.path("moreOf")) {
        err().println(Text.line("More match than these: add --kind " + cut.asText()));
      }
      if (answer.path("items").isEmpty()) {
        sayIfCut(answer, "others");
      } else {
        out().println();
        super.show(answer);
      }
    }
    String command = COMMANDS_FOR_EXECUTIONS.get(answer.at("/match/kind").asText());
    if (command != null) {
      out().println();
      out()
          .println(
              Text.line("It is also an execution: " + command + answer.at("/match/id").asText()));
    }
  }

  private void showOthers(JsonNode hits) {
    Table table = Table.headed("KIND", "NAME", "DESCRIPTION");
    for (JsonNode hit : hits) {
      table.row(
          hit.path("kind").asText(),
          hit.path("name").asText(),
          Cells.optional(hit.path("description")));
    }
    table.print(out());
  }

  @Override
  void showItems(JsonNode hits) {
    Table table =
        Table.headed("DATASET", "TYPE", "DOMAIN", "OWNER", "READS", "MATCHING COLUMNS", "COMMENT");
    for (JsonNode hit : hits) {
      table.row(
          hit.path("urn").asText(),
          Cells.type(hit),
          Cells.optional(hit.path("domain")),
          Cells.optional(hit.path("owner")),
          Cells.number(hit.path("reads")),
          Cells.list(hit.path("columns"), column -> column.path("name").asText()),
          Cells.optional(hit.path("comment")));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return Shortcuts.whyUnknown(String.join(" ", words))
        .orElse(
            filters().isEmpty()
                ? "No dataset matches. A table appears once a statement has touched it."
                : "Nothing matches with these filters.");
  }
}
