package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;

/** Words an access request. */
final class RequestReport {
  private static final String TOKEN_HOLDER = "whoever holds the admin token";

  private RequestReport() {}

  static void print(JsonNode whole, PrintWriter out) {
    JsonNode request = whole.path("request");
    String state = request.path("state").asText();
    out.println(Text.line("Request " + request.path("id").asText() + ": " + stateOf(request)));
    JsonNode policy = request.path("policy");
    Table.indented()
        .fact("Because", Cells.optional(request.path("because")))
        .row("Table", DatasetNames.typed(request.path("urn").asText()))
        .row(
            "Asked by",
            request.path("asker").asText() + " at " + Cells.time(request.path("askedAt")))
        .row("Reason", request.path("reason").asText())
        .row(
            "Last day",
            request.path("lastDay").asText()
                + ", to its end in "
                + request.path("timeZone").asText())
        .fact("Extends", Cells.optional(request.path("grantedUntil")))
        .fact("Approvers", state.equals("waiting") ? approvers(request.path("approvers")) : "")
        .fact(
            state.equals("rejected") ? "Rejected by" : "Approved by",
            step(request.path("decision")))
        .fact("Ended by", step(request.path("ending")))
        .fact("In Ranger", policy.hasNonNull("id") ? "policy " + policy.path("id").asText() : "")
        .fact("Read back", Cells.optionalTime(policy.path("readBackAt")))
        .fact(
            "Sensitive",
            whole.path("sensitive").isNull()
                ? Cells.UNKNOWN
                : Cells.list(whole.path("sensitive"), RequestReport::label))
        .print(out);
  }

  static String stateOf(JsonNode request) {
    boolean lingers =
        request.hasNonNull("policy") && !request.path("state").asText().equals("granted");
    String where =
        request.path("policy").hasNonNull("id") ? ", still in Ranger" : ", may be in Ranger";
    return request.path("stateInWords").asText()
        + (lingers ? where : "")
        + (request.at("/decision/withAdminToken").asBoolean() ? " (by the admin token)" : "");
  }

  static String approvers(JsonNode approvers) {
    String names = Cells.list(approvers.path("names"));
    if (approvers.path("ofDomain").asBoolean()) {
      return names + " (the admins of the domain " + approvers.path("domain").asText() + ")";
    } else if (!names.isEmpty()) {
      return names + " (Wakeline's admins)";
    }
    return approvers.path("adminToken").asBoolean()
        ? TOKEN_HOLDER
        : "nobody yet; add another admin";
  }

  private static String step(JsonNode step) {
    if (step.isNull()) {
      return "";
    }
    String note = step.path("note").asText();
    return (step.path("withAdminToken").asBoolean() ? TOKEN_HOLDER : step.path("by").asText())
        + " at "
        + Cells.time(step.path("at"))
        + (note.isEmpty() ? "" : ": " + note);
  }

  private static String label(JsonNode label) {
    return "%s (%s, %s)"
        .formatted(
            label.path("column").asText("some column"),
            label.path("class").asText(),
            label.path("state").asText());
  }
}
