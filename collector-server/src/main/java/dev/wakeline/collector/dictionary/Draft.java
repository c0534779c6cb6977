package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * New text for some parts of one note. An empty text clears its part, and a part that is left out
 * stays as it is. A Problem is thrown for text that cannot be its part.
 *
 * @param column or {@link Entry#ITSELF}
 */
public record Draft(String column, Map<Part, String> texts) {
  public Draft {
    Map<Part, String> tidy = new EnumMap<>(Part.class);
    texts.forEach((part, text) -> tidy.put(part, part.tidy(text)));
    for (Part part : Part.values()) {
      check(
          Part.of(column).contains(part) || tidy.getOrDefault(part, "").isEmpty(),
          part == Part.GRAIN
              ? "A grain belongs to a table, and not to a column."
              : "Meanings of values belong to a column. Name it.");
    }
    texts = Collections.unmodifiableMap(tidy);
  }

  /** The parts in which it differs from the note. */
  public List<Part> changesTo(Note note) {
    return texts.keySet().stream().filter(part -> !text(part).equals(note.text(part))).toList();
  }

  String text(Part part) {
    return texts.getOrDefault(part, "");
  }

  /** The note as it would be, at the same version. */
  public Note appliedTo(Note note) {
    Note result = note;
    for (Part part : changesTo(note)) {
      result = result.with(part, text(part), note.version());
    }
    return result;
  }
}
