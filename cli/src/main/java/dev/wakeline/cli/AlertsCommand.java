package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "alerts",
    description =
        "List the alerts on schema changes, jumps in cost and failed checks, the newest first.")
final class AlertsCommand extends ListCommand {
  @Parameters(arity = "0..1", paramLabel = "TABLE", description = DatasetNames.HELP)
  private @Nullable String table;

  @Option(
      names = "--domain",
      paramLabel = "D",
      description = "Only on the tables of this domain, or of '(no domain)'.")
  private String domain = "";

  @Option(names = "--open", description = "Only those that are neither acknowledged nor muted.")
  private boolean open;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return page(
        api,
        "alerts",
        Map.of(
            "urn",
            table == null ? "" : urnOf(table),
            "domain",
            domain,
            "state",
            open ? "open" : "all"));
  }

  @Override
  void showItems(JsonNode alerts) {
    Table rows =
        Table.headed(
                "ALERT",
                "CHANGED",
                "TABLE",
                "RISK",
                "WILL BREAK",
                "MAY BREAK",
                "BY",
                "STATE",
                "CHANGE")
            .alignRight(0, 4, 5);
    for (JsonNode alert : alerts) {
      rows.row(
          alert.path("id").asText(),
          Cells.time(alert.path("changedAt")),
          DatasetNames.typed(alert.path("urn").asText()),
          riskOf(alert, alert),
          Cells.number(alert.path("willBreak")),
          Cells.number(alert.path("mayBreak")),
          Cells.text(alert.path("user")),
          stateOf(alert),
          Cells.text(alert.path("summary")));
    }
    rows.print(out());
  }

  /** Only a change has a risk, so the others show their topic. */
  static String riskOf(JsonNode line, JsonNode alert) {
    String topic = alert.path("topic").asText();
    return topic.equals("change") ? Cells.text(line.path("risk")) : topic;
  }

  static String stateOf(JsonNode alert) {
    String state =
        alert.hasNonNull("acknowledgedAt")
            ? "acknowledged"
            : alert.path("muted").asBoolean() ? "muted" : "open";
    return state
        + (alert.path("high").asBoolean() ? ", high" : "")
        + (alert.path("late").asBoolean() ? ", late" : "")
        + (alert.path("cameBack").asBoolean() ? ", the table is back" : "");
  }

  @Override
  String whenEmpty() {
    return "There are no "
        + (open ? "open " : "")
        + (domain.isBlank() ? "alerts" : "alerts in this domain")
        + ". wakeline changes shows what was kept quiet, and why.";
  }
}
