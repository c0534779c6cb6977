package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "alert", description = "Show one alert with the jobs that break, or answer it.")
final class AlertCommand extends QueryCommand {
  @Parameters(paramLabel = "ID", description = "Its number.")
  private long id;

  @Option(names = "--acknowledge", description = "Mark it as seen.")
  private boolean acknowledge;

  @Option(names = "--note", paramLabel = "TEXT", description = "Acknowledge it with this note.")
  private @Nullable String note;

  @Option(
      names = "--mute-until",
      paramLabel = "DATE",
      description = "Send no alert on its table until the end of this day in UTC, or this time.")
  private @Nullable String muteUntil;

  @Option(names = "--unmute", description = "End the mute of its table.")
  private boolean unmute;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    String alert = Long.toString(id);
    if (unmute) {
      api.send("POST", "alert/unmute", Map.of("id", alert));
    }
    if (muteUntil != null) {
      api.send("POST", "alert/mute", Map.of("id", alert, "until", muteUntil));
    }
    if (acknowledge || note != null) {
      api.send("POST", "alert/acknowledge", Map.of("id", alert, "note", Strings.nullToEmpty(note)));
    }
    return api.get("alert", Map.of("id", alert));
  }

  @Override
  void show(JsonNode alert) {
    out()
        .println(
            Text.line(
                "Alert %s on %s".formatted(id, DatasetNames.typed(alert.path("urn").asText()))));
    Table.indented()
        .row("When", Cells.time(alert.path("changedAt")))
        .row("Who", Cells.text(alert.path("user")))
        .row("Through", Cells.text(alert.path("through")))
        .row("Owner", Cells.text(alert.path("owner")))
        .fact("Domain", Cells.optional(alert.path("domain")))
        .fact("Domain's contacts", Cells.list(alert.path("domainContacts")))
        .fact("Server's contacts", Cells.list(alert.path("contacts")))
        .row("State", AlertsCommand.stateOf(alert))
        .fact("Note", Cells.optional(alert.path("note")))
        .fact(
            "Muted until",
            alert.hasNonNull("mutedUntil") ? Cells.time(alert.get("mutedUntil")) : "")
        .print(out());
    Table changes = Table.indented();
    alert
        .path("changes")
        .forEach(
            change ->
                changes.row(AlertsCommand.riskOf(change, alert), Cells.text(change.path("text"))));
    changes.printUnder(
        alert.path("topic").asText().equals("health") ? "What was found" : "What changed", out());
    if (alert.hasNonNull("day")) {
      out()
          .println(
              Text.line(
                  "For the runs and the SQL: wakeline cost why %s --day %s"
                      .formatted(
                          Report.quoted(DatasetNames.typed(alert.path("urn").asText())),
                          alert.get("day").asText())));
    }
    section("Statement", alert.path("statement"));
    Table downstream = Table.indented();
    alert
        .path("downstream")
        .forEach(
            table ->
                downstream.row(
                    DatasetNames.typed(table.path("urn").asText()),
                    Cells.optional(table.path("owner"))));
    downstream.printUnder("Downstream", out());
    ImpactReport.printMetrics(alert, out());
    showJobs(alert);
    Table deliveries = Table.indented();
    for (JsonNode delivery : alert.path("deliveries")) {
      deliveries.row(
          Cells.optional(delivery.path("channel")),
          Cells.optional(delivery.path("recipient")),
          Cells.text(delivery.path("state")),
          Cells.optional(delivery.path("lastError")));
    }
    deliveries.printUnder("Sent to", out());
  }

  private void showJobs(JsonNode alert) {
    List<JsonNode> jobs =
        Stream.concat(
                alert.path("affected").valueStream(), alert.path("affectedQueries").valueStream())
            .toList();
    if (!jobs.isEmpty()) {
      out().println();
      out().println("Who breaks");
    }
    jobs.forEach(job -> ImpactReport.printWithOutcome(job, out()));
    if (alert.path("impactTruncated").asBoolean()) {
      out().println("Not all that uses the table could be judged, so more may break.");
    }
  }
}
