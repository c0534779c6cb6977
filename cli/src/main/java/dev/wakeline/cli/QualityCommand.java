package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "quality",
    description = "Show a table's quality checks or, with no table, all that fail now.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:No check has failed.",
      "1:The command failed.",
      "2:A mistake in usage.",
      "4:A rule that was asked for has no result, or no check of the table has one.",
      "5:A check has failed."
    })
final class QualityCommand extends PagedCommand {
  private static final Duration PAUSE = Duration.ofSeconds(2);

  @Parameters(arity = "0..1", paramLabel = "TABLE", description = DatasetNames.HELP)
  private @Nullable String table;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "Wait at most so long for the queries of its rules that are due.")
  private int waitSeconds;

  @Option(names = "--history", description = "Also show its earlier results.")
  private boolean history;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (table == null) {
      JsonNode failures = page(api, "quality", Map.of());
      exitWith(failures.path("failed").asLong() > 0 ? ImpactReport.BREAKS : 0);
      return failures;
    }
    Instant end = Instant.now().plusSeconds(waitSeconds);
    Map<String, String> which = Map.of("urn", urnOf(table));
    JsonNode quality = api.get("dataset/quality", which);
    while (Instant.now().isBefore(end)
        && quality
            .path("checks")
            .valueStream()
            .anyMatch(check -> check.path("waiting").asBoolean())) {
      Thread.sleep(PAUSE.toMillis());
      quality = api.get("dataset/quality", which);
    }
    exitWith(
        switch (quality.path("verdict").asText()) {
          case "passed" -> 0;
          case "failed" -> ImpactReport.BREAKS;
          default -> ImpactReport.UNJUDGED;
        });
    return quality;
  }

  @Override
  void show(JsonNode answer) {
    if (table == null) {
      showFailures(answer);
      return;
    }
    Table checks = Table.headed("RESULT", "CHECK", "RULE", "EVIDENCE");
    for (JsonNode check : answer.path("checks")) {
      checks.row(
          Cells.text(check.path("state")),
          Cells.text(check.path("title")),
          Cells.optional(check.at("/rule/id")),
          evidence(check));
    }
    checks.print(out());
    if (history) {
      Table past = Table.indented();
      answer
          .path("history")
          .forEach(
              one ->
                  past.row(
                      Cells.time(one.path("at")),
                      Cells.text(one.path("state")),
                      Cells.text(one.path("title")),
                      evidence(one)));
      past.printUnder("History", out());
    }
    out().println();
    out().println("Verdict: " + Cells.text(answer.path("verdict")));
  }

  private void showFailures(JsonNode answer) {
    if (!answer.path("items").isEmpty()) {
      Table rows = Table.headed("TABLE", "CHECK", "SINCE", "EVIDENCE");
      for (JsonNode failure : answer.path("items")) {
        rows.row(
            DatasetNames.typed(failure.path("urn").asText()),
            Cells.text(failure.path("title")),
            Cells.time(failure.path("since")),
            evidence(failure));
      }
      rows.print(out());
      sayIfCut(answer);
      out().println();
    }
    out()
        .println(
            "Checks: %s failed, %s passed, %s unknown"
                .formatted(
                    Cells.number(answer.path("failed")),
                    Cells.number(answer.path("passed")),
                    Cells.number(answer.path("unknown"))));
  }

  private static String evidence(JsonNode check) {
    return Cells.text(check.path("evidence"))
        + (check.hasNonNull("cause")
            ? " Upstream, " + DatasetNames.typed(check.get("cause").asText()) + " failed too."
            : "");
  }
}
