package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "flow", description = "Show one flow: its jobs, schedule, versions and executions.")
final class FlowCommand extends ListCommand {
  @Parameters(paramLabel = "NAME", description = "Such as shop/daily, or azkaban:shop/daily.")
  private String name = "";

  @Option(names = "--cluster", paramLabel = "C", description = "If several have such a flow.")
  private String cluster = "";

  @Option(names = "--flow-version", paramLabel = "N", description = "Default: the latest.")
  private String version = "";

  @Mixin private PeriodOptions period = new PeriodOptions();

  static FlowCommand of(String name) {
    FlowCommand command = new FlowCommand();
    command.name = name;
    return command;
  }

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question = period.parameters();
    question.putAll(Map.of("name", name, "cluster", cluster, "version", version));
    return page(api, "flow", question);
  }

  @Override
  void show(JsonNode flow) {
    out().println(Text.line(flow.path("name").asText()));
    Flows.facts(flow)
        .fact("Removed", flow.path("removed").asBoolean() ? Cells.time(flow.path("since")) : "")
        .fact("Metered cost", Costs.inWords(flow.path("cost"), flow) + ", " + Costs.period(flow))
        .fact("Link", Cells.optional(flow.path("link")))
        .print(out());
    Table jobs =
        Table.indented().alignRight(3).row("JOB", "TYPE", "LAST EXECUTION", "COST", "WAITS FOR");
    for (JsonNode node : flow.path("nodes")) {
      jobs.row(
          Flows.indented(node),
          node.path("type").asText(),
          Cells.optional(node.path("lastState")),
          node.hasNonNull("job") ? Costs.inWords(node.path("cost"), flow) : "",
          Cells.list(node.path("dependsOn")));
    }
    jobs.printUnder("Jobs of version " + flow.path("version").asInt(), out());
    Table versions = Table.indented();
    for (JsonNode one : flow.path("versions")) {
      versions.row(
          one.path("removed").asBoolean() ? "" : one.path("number").asText(),
          Cells.time(one.path("since")),
          Cells.optional(one.path("changedBy")),
          one.path("change").asText());
    }
    versions.printUnder("Versions", out());
    out().println();
    super.show(flow);
  }

  @Override
  void showItems(JsonNode executions) {
    Table table = Table.headed("EXECUTION", "STATE", "SUBMITTED", "BY", "TOOK");
    for (JsonNode execution : executions) {
      table.row(
          execution.path("id").asText(),
          Flows.state(execution),
          Cells.time(execution.path("submittedAt")),
          Flows.submitter(execution),
          Flows.took(execution));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return "No execution of it has been read.";
  }
}
