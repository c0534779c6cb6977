package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "execution", description = "Show when each job of an execution waited and ran.")
final class ExecutionCommand extends QueryCommand {
  @Parameters(paramLabel = "ID", description = "The scheduler's id, such as 41 or azkaban:41.")
  private String id = "";

  @Option(names = "--flow", paramLabel = "NAME", description = "If several have that id.")
  private String flow = "";

  @Option(names = "--cluster", paramLabel = "C", description = "If several have that id.")
  private String cluster = "";

  static ExecutionCommand of(String id) {
    ExecutionCommand command = new ExecutionCommand();
    command.id = id;
    return command;
  }

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("execution", Map.of("id", id, "flow", flow, "cluster", cluster));
  }

  @Override
  void show(JsonNode execution) {
    out().println(Text.line(execution.path("id").asText()));
    Table.indented()
        .fact("Flow", execution.path("flow").asText())
        .fact("Version", Cells.optional(execution.path("version")))
        .fact("Sub-flow of", execution.at("/parent/id").asText())
        .fact("State", Flows.state(execution))
        .fact(
            "As last read",
            execution.hasNonNull("endedAt") ? "" : Cells.time(execution.path("knownUntil")))
        .fact("Submitted", Cells.time(execution.path("submittedAt")))
        .fact("By", Flows.submitter(execution))
        .fact("Stands for", Cells.optionalTime(execution.path("nominalAt")))
        .fact("Ended", Cells.optionalTime(execution.path("endedAt")))
        .fact("Cost", Flows.spending(execution, execution))
        .fact("Link", Cells.optional(execution.path("link")))
        .print(out());
    Table table =
        Table.indented()
            .alignRight(4, 5)
            .row("", "JOB", "STATE", "STARTED", "WAITED", "TOOK", "RUNS");
    execution.path("steps").forEach(step -> addRows(step, table));
    table.printUnder("Timeline, with * on the critical path", out());
    Table others = Table.indented();
    execution
        .path("otherRuns")
        .forEach(run -> others.row(run.path("id").asText(), run.path("status").asText()));
    others.printUnder("Other runs under it", out());
    if (execution.path("runsCut").asBoolean()) {
      out().println("It has too many runs, so the earliest are not listed or counted.");
    }
  }

  private static void addRows(JsonNode step, Table table) {
    String mark = step.path("critical").asBoolean() ? "*" : "";
    if (step.path("attempts").isEmpty()) {
      table.row(mark, Flows.indented(step), Flows.state(step), "", "", "", "");
    }
    JsonNode ready = step.path("readyAt");
    for (JsonNode attempt : step.path("attempts")) {
      long number = attempt.path("number").asLong() + 1;
      table.row(
          mark,
          Flows.indented(step) + (step.path("attempts").size() > 1 ? ", attempt " + number : ""),
          Flows.state(attempt),
          Cells.optionalTime(attempt.path("startedAt")),
          Cells.between(ready, attempt.path("startedAt")),
          Flows.took(attempt),
          Flows.work(attempt));
      ready = attempt.path("endedAt");
    }
  }
}
