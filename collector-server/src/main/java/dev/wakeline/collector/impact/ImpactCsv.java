package dev.wakeline.collector.impact;

import dev.wakeline.collector.http.Csv;
import java.util.List;

/** The jobs of an impact as a file for a spreadsheet. */
final class ImpactCsv {
  private static final List<String> HEADINGS =
      List.of(
          "outcome",
          "target",
          "job",
          "owner",
          "user",
          "scheduled",
          "depth",
          "columns",
          "reason",
          "last run",
          "next run around",
          "run id",
          "next run is scheduled",
          "flow owners");

  private ImpactCsv() {}

  static Csv of(WhatIf.Answer answer) {
    Csv csv = new Csv();
    csv.row(HEADINGS.toArray());
    for (Impact.Job job : answer.jobs()) {
      csv.row(
          job.outcome().inWords(),
          job.urn(),
          job.label(),
          job.owner(),
          job.user(),
          job.scheduled() ? "yes" : "no",
          job.depth(),
          String.join(", ", job.columns()),
          job.reason(),
          job.lastRunAt(),
          job.nextRunAround(),
          job.runId(),
          job.nextRunScheduled() ? "yes" : "no",
          String.join(", ", job.flowOwners()));
    }
    for (AffectedMetric metric : answer.metrics()) {
      String name = "metric " + metric.name();
      csv.row("metric at risk", metric.urn(), name, "", "", "", "", metric.column());
    }
    if (answer.truncated()) {
      csv.row("The analysis reached its limits, so more jobs may break than are listed.");
    }
    return csv;
  }
}
