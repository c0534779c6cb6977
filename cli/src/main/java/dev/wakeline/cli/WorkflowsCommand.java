package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "workflows",
    description = "Show the schedulers' projects, flows and jobs as a tree.")
final class WorkflowsCommand extends ListCommand {
  @Parameters(
      paramLabel = "TEXT",
      arity = "0..1",
      description = "A part of a flow's or job's name.")
  private String text = "";

  @Option(names = "--project", paramLabel = "P", description = "Only this project's.")
  private String project = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(api, "workflows", Map.of("q", text, "project", project));
  }

  @Override
  void showItems(JsonNode flows) {
    Table table = Table.headed("FLOW AND JOBS", "TYPE", "LAST EXECUTION", "NEXT");
    for (JsonNode flow : flows) {
      JsonNode last = flow.path("lastExecution");
      table.row(
          flow.path("name").asText(),
          flow.path("removed").asBoolean()
              ? "removed"
              : flow.path("embedded").asBoolean() ? "sub-flow" : "flow",
          last.isObject() ? last.path("id").asText() + " " + Flows.state(last) : "",
          Cells.optionalTime(flow.path("nextRunAt")));
      flow.path("nodes")
          .forEach(
              node -> table.row("  " + Flows.indented(node), node.path("type").asText(), "", ""));
      int more = flow.path("nodeCount").asInt() - flow.path("nodes").size();
      if (more > 0) {
        table.row("  and " + Text.number(more) + " more", "", "", "");
      }
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return text.isEmpty()
        ? "No scheduler has been read. See wakeline collect azkaban --help, or collect oozie."
        : "No flow or job has that in its name.";
  }
}
