package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.jobs.JobSettings;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** Reads Oozie's JSON, in which any field may be null. */
final class Fields {
  private Fields() {}

  static Optional<String> text(JsonNode json, String field) {
    return Optional.ofNullable(json.path(field).textValue()).filter(text -> !text.isBlank());
  }

  /** As a hook would send it. */
  static Optional<String> name(JsonNode json, String field) {
    return text(json, field).map(text -> JobSettings.path(text.trim()));
  }

  static Optional<Long> time(JsonNode json, String field) {
    try {
      return text(json, field)
          .map(
              date ->
                  Instant.from(DateTimeFormatter.RFC_1123_DATE_TIME.parse(date)).toEpochMilli());
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }
}
