package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "job", description = "Show what one job reads, writes and costs, and its attempts.")
final class JobCommand extends ListCommand {
  @Parameters(
      paramLabel = "NAME",
      description = "Such as shop/daily/load, azkaban:shop/daily/load or a value of wakeline.job.")
  private String name = "";

  @Mixin private PeriodOptions period = new PeriodOptions();

  private JsonNode job = MissingNode.getInstance();

  static JobCommand of(String name) {
    JobCommand command = new JobCommand();
    command.name = name;
    return command;
  }

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question = period.parameters();
    question.put("name", name);
    return page(api, "job", question);
  }

  @Override
  void show(JsonNode answer) {
    job = answer;
    JsonNode place = job.path("place");
    out().println(Text.line(job.path("name").asText()));
    Flows.facts(place.hasNonNull("removedAt") ? MissingNode.getInstance() : place.path("flow"))
        .fact("Type", place.path("type").asText())
        .fact("Removed", Cells.optionalTime(place.path("removedAt")))
        .fact("Waits for", Cells.list(place.path("waitsFor")))
        .fact("Waited for by", Cells.list(place.path("waitedForBy")))
        .fact(
            "Usually takes",
            job.hasNonNull("usualMillis") ? Cells.millis(job.get("usualMillis")) : "")
        .fact("Cost", Costs.inWords(job.path("cost"), job) + ", " + Costs.period(job))
        .fact(
            "Of which failed",
            job.hasNonNull("failedCost") ? Costs.inWords(job.get("failedCost"), job) : "")
        .print(out());
    String from =
        job.path("runsCut").asBoolean()
            ? ", in its latest " + job.path("runsLookedAt").asInt() + " runs"
            : "";
    datasets("reads", "inputs").printUnder("Reads" + from, out());
    datasets("writes", "outputs").printUnder("Writes" + from, out());
    out().println();
    if (job.path("runsLookedAt").asInt() == 0) {
      out().println("No hook has seen it run.");
    }
    super.show(answer);
  }

  private Table datasets(String observed, String declared) {
    Table table = Table.indented();
    for (JsonNode touch : job.path(observed)) {
      table.row(
          touch.path("urn").asText(),
          (touch.path("attempted").asBoolean() ? "only attempted, " : "last ")
              + Cells.time(touch.path("lastAt")));
    }
    job.path("declaration").path(declared).forEach(urn -> table.row(urn.asText(), "declared"));
    return table;
  }

  @Override
  void showItems(JsonNode attempts) {
    Table table = Table.headed("EXECUTION", "ATTEMPT", "STATE", "STARTED", "TOOK", "COST", "RUNS");
    for (JsonNode attempt : attempts) {
      table.row(
          attempt.at("/execution/id").asText(),
          Long.toString(attempt.path("number").asLong() + 1),
          Flows.state(attempt),
          Cells.optionalTime(attempt.path("startedAt")),
          Flows.took(attempt),
          Flows.spending(attempt, job),
          Flows.work(attempt));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return "No scheduler has told of an attempt of it.";
  }
}
