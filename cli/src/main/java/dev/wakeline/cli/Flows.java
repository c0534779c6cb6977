package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.util.stream.Stream;

/** Words what the API says of schedulers' flows. */
final class Flows {
  private Flows() {}

  static String indented(JsonNode node) {
    return "  ".repeat(node.path("depth").asInt()) + node.path("name").asText();
  }

  static String state(JsonNode holder) {
    return holder.path("state").asText().replace('_', ' ');
  }

  static Table facts(JsonNode flow) {
    return Table.indented()
        .fact("Owners", Cells.list(flow.path("owners")))
        .fact("Told of failures", Cells.list(flow.path("contacts")))
        .fact("Schedule", Cells.list(flow.path("schedules"), Flows::schedule))
        .fact("Flow starts next", Cells.optionalTime(flow.path("nextRunAt")));
  }

  private static String schedule(JsonNode schedule) {
    return (schedule.path("rule").asText() + " " + Cells.optional(schedule.path("timeZone")))
            .strip()
        + (schedule.path("paused").asBoolean() ? " (paused)" : "");
  }

  static String submitter(JsonNode execution) {
    JsonNode scheduled = execution.path("scheduled");
    return Cells.text(execution.path("submittedBy"))
        + (scheduled.isBoolean() ? scheduled.asBoolean() ? ", scheduled" : ", by hand" : "");
  }

  /** Empty unless it has both begun and ended. */
  static String took(JsonNode attempt) {
    return attempt.hasNonNull("startedAt") && attempt.hasNonNull("endedAt")
        ? Cells.took(attempt)
        : "";
  }

  static String spending(JsonNode holder, JsonNode answer) {
    return (holder.at("/spending/partial").asBoolean() ? "at least " : "")
        + Costs.inWords(holder.at("/spending/cost"), answer);
  }

  /** The runs of an attempt, and why it failed. */
  static String work(JsonNode attempt) {
    int more = attempt.path("runCount").asInt() - attempt.path("runs").size();
    return Stream.of(
            Cells.list(attempt.path("runs"), run -> run.path("id").asText())
                + (more > 0 ? " and " + Text.number(more) + " more" : ""),
            attempt.at("/subExecution/id").asText(),
            Words.excerpt(Cells.optional(attempt.path("failure")), 100))
        .filter(part -> !part.isEmpty())
        .collect(joining("; "));
  }
}
