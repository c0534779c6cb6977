package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import dev.wakeline.collector.reruns.RerunPlan;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.web.Estimates;
import dev.wakeline.collector.work.JobInExecution;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rerun-plan",
    description = "List what to run again, in order, after bad data. It starts nothing.")
final class RerunPlanCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Option(
      names = "--partition",
      paramLabel = "NAME",
      description = "Such as dt=2026-03-08. Default: what the table's last run wrote.")
  private String partition = "";

  @Option(
      names = "--bad-run",
      paramLabel = "ID",
      description =
          "The run that wrote the bad version. Default: the latest version, or the one before if nothing was made from that.")
  private String badRun = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get(
        "rerun-plan", Map.of("urn", urnOf(table), "partition", partition, "badRun", badRun));
  }

  @Override
  void show(JsonNode plan) {
    out()
        .println(
            Text.line(
                "After bad data in %s %s"
                    .formatted(
                        DatasetNames.typed(plan.path("urn").asText()),
                        Cells.optional(plan.path("partition")))
                    .strip()));
    plan.path("summary").forEach(sentence -> out().println(Text.line(sentence.asText())));
    showVersions(plan);
    plan.path("steps").forEach(step -> showStep(step, plan));
    out().println();
    if (plan.path("steps").isEmpty()) {
      out().println("No run was found that needs repeating.");
    } else {
      RerunPlan.Estimate estimate =
          Json.MAPPER.convertValue(plan.path("estimate"), RerunPlan.Estimate.class);
      out().println("Estimated time: " + Estimates.time(estimate));
      out().println("Estimated cost: " + Estimates.cost(estimate, Costs.billing(plan)));
    }
    if (plan.path("queries").asInt() > 0) {
      out()
          .println(
              "Queries with no job and no output that may have read bad data: "
                  + plan.path("queries"));
    }
    Table leftOut = Table.indented();
    for (JsonNode run : plan.path("leftOut")) {
      leftOut.row(
          run.path("runId").asText(),
          places(run.path("writes")),
          run.hasNonNull("replacedBy")
              ? "replaced by " + run.get("replacedBy").asText()
              : "dropped");
    }
    leftOut.printUnder("Left out, since their bad output is gone", out());
    new TimelineReport(out()).blindSpots("What this plan may miss", plan);
  }

  private void showVersions(JsonNode plan) {
    Table versions = Table.indented();
    for (JsonNode version : plan.path("versions")) {
      versions.row(
          Cells.time(version.path("writtenAt")),
          version.path("runId").asText(),
          version.path("bad").asBoolean() ? "bad" : "");
    }
    int listed = plan.path("versions").size();
    int count = plan.path("versionCount").asInt();
    versions.printUnder(
        "Its writes%s; --bad-run takes any"
            .formatted(count > listed ? " (the newest of " + count + " found)" : ""),
        out());
  }

  private void showStep(JsonNode step, JsonNode plan) {
    Table facts =
        Table.indented()
            .fact("After", Cells.list(step.path("after")))
            .fact(
                switch (step.path("basis").asText()) {
                  case "observed" -> "Read";
                  case "declared" -> "Declared to read";
                  default -> "May have read";
                },
                places(step.path("reads")))
            .fact(
                "Run",
                step.hasNonNull("runId")
                    ? step.get("runId").asText() + " at " + Cells.time(step.path("startedAt"))
                    : "")
            .fact("Job", Cells.optional(step.path("job")));
    if (step.hasNonNull("schedulerJob")) {
      JobInExecution job = Json.MAPPER.convertValue(step.get("schedulerJob"), JobInExecution.class);
      facts.fact("", (job.executionInWords() + " " + Strings.nullToEmpty(job.link())).strip());
    }
    facts
        .fact(
            "",
            step.hasNonNull("sameJobAs")
                ? "A rerun of the job of step %s repeats this too.".formatted(step.get("sameJobAs"))
                : "")
        .fact("Took", Cells.millis(step.path("millis")))
        .fact(
            "Cost", step.hasNonNull("cost") ? Costs.inWords(step.get("cost"), plan) : Cells.UNKNOWN)
        .fact(
            "Owners",
            step.path("owners").isEmpty()
                ? Cells.UNKNOWN
                : Cells.list(step.path("owners"), owner -> owner.path("name").asText()));
    step.path("warnings")
        .forEach(warning -> facts.fact("Take care", warning.path("text").asText()));
    String writes =
        step.path("writes").isEmpty() ? "no output that was captured" : places(step.path("writes"));
    facts.printUnder(Text.line(step.path("number") + ". " + writes), out());
  }

  private static String places(JsonNode places) {
    return Cells.list(
        places,
        json -> {
          RerunPlan.Place place = Json.MAPPER.convertValue(json, RerunPlan.Place.class);
          return (DatasetNames.typed(place.urn().toString()) + " " + place.partitionsInWords())
                  .strip()
              + (place.export() == null ? "" : " [outside: " + place.export() + "]");
        });
  }
}
