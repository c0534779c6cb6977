package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Money;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "coverage",
    description = "Tell how much of today, or of another period, was captured.")
final class CoverageCommand extends QueryCommand {
  @Mixin private PeriodOptions period = new PeriodOptions();

  @Option(names = "--yesterday", description = "In the billing time zone.")
  private boolean yesterday;

  @Option(
      names = "--accept",
      paramLabel = "ID",
      description = "First accept this held listing, so that it drops the tables that it lacks.")
  private @Nullable String accept;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (accept != null) {
      api.send("POST", "listing/accept", Map.of("id", accept));
    }
    Map<String, String> parameters = period.parameters();
    parameters.put("yesterday", Boolean.toString(yesterday));
    return api.get("coverage", parameters);
  }

  @Override
  void show(JsonNode report) {
    out().println(Text.line("Coverage of " + Costs.period(report)));
    if (report.path("yarnWasRead").asBoolean()) {
      showSeenAndLinked(report);
    }
    out().println();
    report.path("findings").forEach(finding -> out().println(Text.line(finding.asText())));
    if (report.path("findings").isEmpty()) {
      out().println("Nothing is known to be missing.");
    }
    list(
        "The dearest unattributed",
        report.path("unattributed"),
        group ->
            List.of(
                group.path("user").asText(),
                "queue " + group.path("queue").asText(),
                group.path("type").asText(),
                Text.count(group.path("applications").asLong(), "application"),
                Costs.inWords(group, report)));
    list(
        "Holes in YARN's record",
        report.path("holes"),
        hole ->
            List.of(
                hole.path("cluster").asText(),
                span(hole),
                Cells.measure("at most", hole.path("missing")),
                hole.path("reason").asText()));
    list(
        "YARN was not polled",
        report.path("notPolling"),
        lapse -> List.of(lapse.path("cluster").asText(), span(lapse)));
    list(
        "Named by runs, and not collected",
        report.path("uncollected"),
        one -> List.of(one.path("application").asText(), one.path("runId").asText()));
    list(
        "Scheduler jobs with no lineage",
        report.path("jobsWithNoLineage"),
        job ->
            List.of(
                job.path("job").asText(),
                job.hasNonNull("application")
                    ? Text.count(job.path("applications").asLong(), "application")
                    : "",
                Cells.optional(job.path("application"))));
    list(
        "Declarations in doubt",
        report.path("doubtedDeclarations"),
        declared ->
            List.of(
                declared.path("name").asText(),
                String.join(" ", declared.path("doubts").findValuesAsText("text"))));
    list(
        "Metastore drift",
        report.at("/drift/latest"),
        change ->
            List.of(
                change.path("urn").asText(),
                Cells.time(change.path("time")),
                change.path("summary").asText()));
    list(
        "Listings in doubt",
        report.path("sitesInDoubt"),
        site ->
            List.of(
                site.path("root").asText(),
                Cells.time(site.at("/lastFullSync/endedAt")),
                site.at("/lastFullSync/held").asBoolean()
                    ? "if it is true: --accept " + site.at("/lastFullSync/id").asText()
                    : ""));
    list(
        "Silent hosts",
        report.path("silent"),
        gap ->
            List.of(
                gap.path("host").asText(),
                gap.path("type").asText(),
                "since " + Cells.time(gap.path("from"))));
    list(
        "Gaps",
        report.path("gaps"),
        gap ->
            List.of(
                gap.path("host").asText(),
                gap.path("kind").asText(),
                Cells.measure("events", gap.path("events")),
                gap.path("reason").asText()));
    list(
        "Versions",
        report.path("versions"),
        fleet ->
            List.of(
                fleet.path("type").asText(),
                fleet.path("cluster").asText(),
                fleet.path("version").asText(),
                Cells.optional(fleet.path("engine")),
                Text.count(fleet.path("hosts").asLong(), "host"),
                "latest lag " + Cells.millis(fleet.path("lagMillis"))));
  }

  private void showSeenAndLinked(JsonNode report) {
    Table.indented()
        .alignRight(1, 2, 3)
        .row("", "SEEN", "LINKED", "")
        .row(
            "Applications",
            Cells.number(report.at("/applications/seen")),
            Cells.number(report.at("/applications/linked")),
            "")
        .row(
            "Cost",
            Costs.inWords(report.path("total"), report),
            Costs.inWords(report.path("linked"), report),
            Money.percent(Costs.of(report.path("linked")), Costs.of(report.path("total"))))
        .print(out());
  }

  private static String span(JsonNode time) {
    return Cells.time(time.path("since")) + " to " + Cells.time(time.path("until"));
  }

  private void list(String title, JsonNode items, Function<JsonNode, List<String>> cells) {
    Table table = Table.indented();
    items.forEach(item -> table.row(cells.apply(item).toArray(String[]::new)));
    table.printUnder(title, out());
  }
}
