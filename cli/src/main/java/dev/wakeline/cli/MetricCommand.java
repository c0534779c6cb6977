package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "metric", description = "Show what a metric means, and how its columns are built.")
final class MetricCommand extends QueryCommand {
  static final String NAME_HELP = "Its name, or another name that only it has.";

  @Parameters(paramLabel = "NAME", description = NAME_HELP)
  private String name = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("metric", Map.of("name", name));
  }

  @Override
  void show(JsonNode metric) {
    String removed = metric.path("removed").asBoolean() ? ", removed" : "";
    out().println(Text.line(metric.path("name").asText() + removed));
    Table.indented()
        .fact("Other names", Cells.list(metric.path("otherNames")))
        .fact("Subject", metric.path("subject").asText())
        .fact("Owner", metric.path("owner").asText())
        .row(
            "Version",
            "%s, by %s at %s"
                .formatted(
                    metric.path("version").asText(),
                    metric.path("editedBy").asText(),
                    Cells.time(metric.path("editedAt"))))
        .print(out());
    sectionUnlessEmpty("Definition", metric.path("definition"));
    metric.path("columns").forEach(this::showColumn);
    sectionUnlessEmpty("SQL", metric.path("sql"));
  }

  private void sectionUnlessEmpty(String title, JsonNode text) {
    if (!text.asText().isEmpty()) {
      section(title, text);
    }
  }

  private void showColumn(JsonNode held) {
    out().println();
    out().println(Text.line("Held in " + column(held)));
    Table facts = Table.indented().fact("Type", Cells.optional(held.path("type")));
    for (JsonNode build : held.path("builds")) {
      facts.row("Expression", Cells.text(build.path("expression")));
      build
          .path("clauses")
          .forEach(
              clause ->
                  facts.row(
                      "  " + clause.path("kind").asText(), Cells.text(clause.path("expression"))));
      facts.row("Built by", builder(build));
    }
    String origins = Cells.list(held.path("origins"), Cells::column);
    facts
        .fact("Last written", Cells.optionalTime(held.at("/lastWrite/endedAt")))
        .fact("Data up to", Cells.optional(held.path("watermark")))
        .fact(held.path("originsComplete").asBoolean() ? "Starts from" : "Known back to", origins)
        .print(out());
  }

  private static String builder(JsonNode build) {
    JsonNode place = build.path("schedulerJob");
    if (!place.hasNonNull("job")) {
      String kind = build.at("/evidence/job/kind").asText();
      String name = build.at("/evidence/job/name").asText();
      return switch (kind) {
        case "view" -> "view definition";
        case "user", "statement" -> "a statement of " + (name.isEmpty() ? Cells.UNKNOWN : name);
        default -> name;
      };
    }
    return Stream.of("project", "flow", "job")
        .filter(place::hasNonNull)
        .map(part -> place.get(part).asText())
        .collect(Collectors.joining(" > ", place.path("scheduler").asText() + ": ", ""));
  }

  static String column(JsonNode held) {
    String state = held.path("state").asText();
    return Cells.column(held)
        + (state.equals("present") ? "" : " (" + state.replace('_', ' ') + ")");
  }
}
