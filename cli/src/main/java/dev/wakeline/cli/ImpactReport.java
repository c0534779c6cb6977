package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;

/** Prints the jobs that a change concerns, and holds the exit codes that CI gates on. */
final class ImpactReport {
  static final int MAY_BREAK = 3;
  static final int UNJUDGED = 4;
  static final int BREAKS = 5;
  static final String CUT =
      "The analysis reached its limits, so more jobs may break than are listed.";

  private ImpactReport() {}

  static List<JsonNode> with(String outcome, JsonNode jobs) {
    return jobs.valueStream().filter(job -> job.path("outcome").asText().equals(outcome)).toList();
  }

  static void printWithOutcome(JsonNode job, PrintWriter out) {
    print(job, job.path("outcome").asText().replace('_', ' ') + ": ", out);
  }

  static void print(JsonNode job, String prefix, PrintWriter out) {
    String target =
        job.hasNonNull("urn") ? DatasetNames.typed(job.get("urn").asText()) : "only reads";
    int depth = job.path("depth").asInt();
    out.println(
        Text.line(
            "  %s%s (%s%s)"
                .formatted(
                    prefix,
                    target,
                    job.path("label").asText(),
                    depth > 1 ? ", " + depth + " hops away" : "")));
    out.println("    " + Text.line(job.path("reason").asText()));
    String facts =
        Stream.of(
                job.path("columns").isEmpty() ? "" : "reaches " + Cells.list(job.path("columns")),
                job.hasNonNull("owner") ? "owner " + job.get("owner").asText() : "",
                job.path("flowOwners").isEmpty()
                    ? ""
                    : "flow of " + Cells.list(job.path("flowOwners")),
                job.hasNonNull("user") ? "run by " + job.get("user").asText() : "",
                job.hasNonNull("declaration")
                    ? "not observed"
                    : job.hasNonNull("lastRunAt")
                        ? "last run " + Cells.time(job.path("lastRunAt"))
                        : "known by its text",
                job.hasNonNull("nextRunAround")
                    ? (job.path("nextRunScheduled").asBoolean() ? "scheduled for " : "next around ")
                        + Cells.time(job.get("nextRunAround"))
                    : "")
            .filter(fact -> !fact.isEmpty())
            .collect(joining("; "));
    out.println("    " + Text.line(facts));
  }

  static String differences(JsonNode change) {
    return Text.line(
        DatasetNames.typed(change.path("urn").asText())
            + ": "
            + change
                .path("differences")
                .valueStream()
                .map(difference -> difference.path("text").asText())
                .reduce((one, other) -> one + "; " + other)
                .orElse("no change"));
  }

  static void printMetrics(JsonNode answer, PrintWriter out) {
    Table metrics = Table.indented();
    answer
        .path("metrics")
        .forEach(metric -> metrics.row(metric.path("name").asText(), Cells.column(metric)));
    metrics.printUnder("Metrics at risk", out);
  }
}
