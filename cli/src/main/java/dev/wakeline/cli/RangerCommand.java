package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "ranger",
    description = "Show the link to Apache Ranger, and the policies kept there. For admins.")
final class RangerCommand extends PagedCommand {
  @Option(
      names = "--state",
      paramLabel = "S",
      description = "applied, waiting, refused, overruled, removing or not_connected.")
  private String state = "";

  @Option(names = "--retry", description = "Compare with Ranger now, and try again what failed.")
  private boolean retry;

  @Option(
      names = "--apply-again",
      arity = "2",
      paramLabel = "KIND KEY",
      hideParamSyntax = true,
      description = "Undo what was done in Ranger to an overruled policy.")
  private List<String> again = List.of();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (again.size() > 2) {
      throw new Failure("Give --apply-again once.");
    }
    if (!again.isEmpty()) {
      sayIfUnfinished(
          api.send(
              "POST", "ranger/apply-again", Map.of("kind", again.get(0), "key", again.get(1))));
    } else if (retry) {
      sayIfUnfinished(api.post("ranger/retry"));
    }
    return page(api, "ranger", Map.of("state", state));
  }

  private void sayIfUnfinished(JsonNode answer) {
    if (!answer.path("finished").asBoolean()) {
      err().println("The collector is still at it, so the states may change.");
    }
  }

  @Override
  void show(JsonNode report) {
    if (!report.hasNonNull("url")) {
      out()
          .println(
              "Wakeline is not connected to Ranger. Set ranger.url in the file of serve --config.");
      return;
    }
    out().println(Cells.text(report.path("url")) + " as " + Cells.text(report.path("user")));
    out().println();
    Table links = Table.headed("CLUSTER", "SERVICE", "COMPARED", "STATE");
    for (JsonNode link : report.path("links")) {
      links.row(
          Cells.text(link.path("cluster")),
          Cells.text(link.path("service")),
          Cells.time(link.path("reachedAt")),
          stateOf(link));
    }
    links.print(out());
    out().println();
    showPolicies(report.path("items"));
    sayIfCut(report);
  }

  private static String stateOf(JsonNode link) {
    if (link.hasNonNull("trouble")) {
      return Cells.text(link.path("trouble"));
    }
    if (!link.hasNonNull("reachedAt")) {
      return "not tried yet";
    }
    return "connected"
        + (link.path("admin").asBoolean() ? "" : "; no admin of Ranger, so lists may be short")
        + (link.path("strays").isEmpty()
            ? ""
            : "; labelled wakeline but not kept: " + link.path("strays"));
  }

  private void showPolicies(JsonNode policies) {
    if (policies.isEmpty()) {
      out().println(state.isEmpty() ? "No policy is wanted yet." : "No policy is in this state.");
      return;
    }
    Table table = Table.headed("STATE", "ID", "KIND", "KEY", "PURPOSE", "REASON");
    for (JsonNode policy : policies) {
      table.row(
          Cells.text(policy.path("state")),
          policy.path("policyId").asText("-"),
          Cells.text(policy.path("kind")),
          Cells.text(policy.path("key")),
          Cells.text(policy.path("description")),
          Text.line(policy.path("reason").asText("")));
    }
    table.print(out());
  }
}
