package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.impact.ScriptCheck;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Show what a migration script would break. Nothing is executed.",
    exitCodeListHeading = "%nExit codes, of which the highest applies:%n",
    exitCodeList = {
      "0:Every statement is safe, and no job will or may break.",
      "1:It failed.",
      "2:A mistake in usage.",
      "3:A statement is silently dangerous, or a job may break.",
      "4:A statement could not be parsed or judged.",
      "5:A statement is breaking, or a job will break."
    })
final class CheckCommand extends QueryCommand {
  private static final int EXCERPT = 100;
  private static final Map<String, Integer> EXIT_CODES =
      Map.of(
          "safe",
          0,
          "dangerous",
          ImpactReport.MAY_BREAK,
          "unjudged",
          ImpactReport.UNJUDGED,
          "breaking",
          ImpactReport.BREAKS);

  @Parameters(
      paramLabel = "FILE",
      description = "Hive or Spark SQL in UTF-8, up to 1 MiB; - for standard input.")
  private Path file = Path.of("-");

  @Option(
      names = "--database",
      paramLabel = "DB",
      description = "The database in which the script starts. Default: default.")
  private String database = "";

  @Option(
      names = "--cluster",
      paramLabel = "NAME",
      description = "The cluster that it is meant for. Default: default.")
  private String cluster = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    JsonNode report =
        api.post(
            "check",
            Map.of("database", database, "cluster", cluster),
            "text/plain; charset=utf-8",
            InputFile.read(file, "script", ScriptCheck.MAX_BYTES, ScriptCheck.tooLarge()));
    exitWith(EXIT_CODES.getOrDefault(report.path("verdict").asText(), ImpactReport.UNJUDGED));
    return report;
  }

  @Override
  void show(JsonNode report) {
    for (JsonNode statement : report.path("statements")) {
      out().println(heading(statement, statement.path("risk").asText()));
      statement
          .path("changes")
          .forEach(change -> out().println("  " + ImpactReport.differences(change)));
      if (statement.path("superseded").asBoolean()) {
        out().println("  Superseded later in the script.");
      }
      for (JsonNode metric : statement.path("metrics")) {
        out()
            .println(
                Text.line(
                    "  metric at risk: %s (%s)"
                        .formatted(metric.path("name").asText(), Cells.column(metric))));
      }
      statement.path("jobs").forEach(job -> ImpactReport.printWithOutcome(job, out()));
    }
    for (JsonNode statement : report.path("unjudged")) {
      out().println(heading(statement, "not judged"));
      out().println("  " + Text.line(statement.path("reason").asText()));
    }
    out().println();
    if (report.path("truncated").asBoolean()) {
      out().println(ImpactReport.CUT);
    }
    out().println("Verdict: " + Text.line(report.path("verdict").asText()));
  }

  private static String heading(JsonNode statement, String risk) {
    String text = Text.line(statement.path("text").asText());
    return "Line %s, %s: %s"
        .formatted(statement.path("line").asText(), risk, Ascii.truncate(text, EXCERPT, "…"));
  }
}
