package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.web.Durations;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;

/** Words the API's values. What the API does not know is "unknown", never 0. */
final class Cells {
  static final String UNKNOWN = "unknown";

  private Cells() {}

  /** Empty where having no value is normal, as for a comment. */
  static String optional(JsonNode value) {
    return value.isNull() ? "" : value.asText();
  }

  static String text(JsonNode value) {
    return value.isTextual() ? value.asText() : UNKNOWN;
  }

  static String number(JsonNode value) {
    return value.isNumber() ? Text.number(value.asLong()) : UNKNOWN;
  }

  /** Empty for a statement of a kind that writes no rows. */
  static String rowsWritten(JsonNode output) {
    return RunView.writesRows(output.path("mode").asText()) ? number(output.path("rows")) : "";
  }

  /** Empty where the engine measures no such thing. */
  static String measure(String name, JsonNode value) {
    return value.isNumber() ? name + ": " + number(value) : "";
  }

  static String columns(JsonNode sources) {
    if (sources.isNull()) {
      return UNKNOWN;
    }
    return sources.isEmpty() ? "no column" : list(sources, Cells::column);
  }

  static String column(JsonNode column) {
    String urn = column.path("urn").asText();
    // A dot would run on from a file's extension.
    return DatasetNames.typed(urn)
        + (Urn.parse(urn).isPath() ? "#" : ".")
        + column.path("column").asText();
  }

  static String time(JsonNode value) {
    return value.isTextual()
        ? Instant.parse(value.asText()).truncatedTo(ChronoUnit.SECONDS).toString()
        : UNKNOWN;
  }

  static String optionalTime(JsonNode value) {
    return value.isTextual() ? time(value) : "";
  }

  static String millis(JsonNode value) {
    return value.isNumber() ? Durations.inWords(value.asLong()) : UNKNOWN;
  }

  static String took(JsonNode run) {
    return run.hasNonNull("endedAt") ? between(run.path("startedAt"), run.get("endedAt")) : UNKNOWN;
  }

  /** Empty unless both are times. */
  static String between(JsonNode start, JsonNode end) {
    return start.isTextual() && end.isTextual()
        ? Durations.between(Instant.parse(start.asText()), Instant.parse(end.asText()))
        : "";
  }

  static String status(JsonNode run) {
    return (run.path("lost").asBoolean() ? "lost" : text(run.path("status")))
        + (run.path("unconfirmed").asBoolean() ? ", unconfirmed" : "")
        + (run.path("partialReasons").isEmpty() ? "" : ", partly captured")
        + (run.path("inputs").valueStream().allMatch(input -> input.at("/shards/missing").isEmpty())
            ? ""
            : ", shards missing");
  }

  static String type(JsonNode dataset) {
    return text(dataset.path("type")) + (dataset.path("dropped").asBoolean() ? ", dropped" : "");
  }

  static String list(JsonNode values) {
    return list(values, JsonNode::asText);
  }

  static String list(JsonNode values, Function<JsonNode, String> wording) {
    return Streams.stream(values).map(wording).collect(joining(", "));
  }
}
