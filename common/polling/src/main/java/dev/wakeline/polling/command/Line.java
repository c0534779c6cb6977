package dev.wakeline.polling.command;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.events.EventKind;
import dev.wakeline.events.Run;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/**
 * One line of a command's output: an object whose one key names an event's kind, or "checkpoint".
 */
sealed interface Line {
  /** It is handed back in a variable, and the system limits those. */
  int MAX_CHECKPOINT_CHARS = 64 << 10;

  /** The others describe the source, and are the runner's to send. */
  List<EventKind> KINDS =
      List.of(
          EventKind.RUN,
          EventKind.DDL,
          EventKind.APPLICATION,
          EventKind.APPLICATION_HOLE,
          EventKind.JOB_HISTORY,
          EventKind.FLOW,
          EventKind.EXECUTION);

  ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .build();

  record Event(SpecificRecord body, Optional<Instant> time) implements Line {}

  record Mark(String json) implements Line {}

  /** Throws {@link IllegalArgumentException}. No message quotes a value, which may be a secret. */
  static Line parse(String text) {
    ObjectNode line = object(text);
    Optional<Instant> time =
        Optional.ofNullable(line.remove("time"))
            .map(value -> Instant.ofEpochMilli(Bodies.time(value, "time")));
    String key = line.size() == 1 ? line.fieldNames().next() : "";
    if (key.equals("checkpoint")) {
      return mark(line.get(key));
    }
    EventKind kind =
        EventKind.named(key)
            .filter(KINDS::contains)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "it must have exactly one of the keys "
                            + KINDS.stream().map(EventKind::wireName).collect(joining(", "))
                            + " and checkpoint, and no other but time."));
    SpecificRecord body = Bodies.record(kind.schema(), line.get(key), key);
    if (body instanceof Run run) {
      run.setEngine(run.getEngine().strip().toLowerCase(Locale.ROOT));
    }
    Secrets.remove(body);
    return new Event(body, time);
  }

  private static Mark mark(JsonNode value) {
    try {
      String json = JSON.writeValueAsString(value);
      if (json.length() > MAX_CHECKPOINT_CHARS) {
        throw new IllegalArgumentException(
            "the checkpoint is over the limit of " + MAX_CHECKPOINT_CHARS + " characters.");
      }
      return new Mark(json);
    } catch (JacksonException e) {
      throw new IllegalArgumentException("the checkpoint is nested too deeply.", e);
    }
  }

  private static ObjectNode object(String text) {
    try {
      if (JSON.readTree(text) instanceof ObjectNode object) {
        return object;
      }
      throw new IllegalArgumentException("it is no JSON object.");
    } catch (JacksonException e) {
      throw new IllegalArgumentException(
          "it is not one JSON object with distinct keys"
              + (e.getLocation() == null ? "" : ", near column " + e.getLocation().getColumnNr())
              + ". Keep each object on one line, and print all else to standard error.",
          e);
    }
  }
}
