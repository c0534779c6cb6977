package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.dictionary.PlainText;
import dev.wakeline.collector.web.Words;

/** The dictionary's texts, short enough for a table. */
final class NoteCells {
  private static final int MAX_LENGTH = 60;

  private NoteCells() {}

  static String excerpt(String text) {
    return Words.excerpt(Text.line(text), MAX_LENGTH);
  }

  /** A column's own description, or the one that it inherits. Empty for a missing note. */
  static String description(JsonNode note) {
    JsonNode inherited = note.path("inheritedText");
    if (!inherited.isObject()) {
      return excerpt(PlainText.of(Cells.optional(note.path("description"))));
    }
    String text = inherited.path("text").asText();
    return "%s (from %s)"
        .formatted(
            excerpt(inherited.path("comment").asBoolean() ? text : PlainText.of(text)),
            origin(inherited));
  }

  static String origin(JsonNode inherited) {
    return subject(inherited.at("/origin/urn"), inherited.at("/origin/column"));
  }

  static String subject(JsonNode table, JsonNode column) {
    return DatasetNames.typed(table.asText()) + (column.isTextual() ? "." + column.asText() : "");
  }
}
