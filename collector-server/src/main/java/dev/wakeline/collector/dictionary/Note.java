package dev.wakeline.collector.dictionary;

import java.util.List;

/**
 * What people have written of one dataset or one column. A part that nobody wrote is empty.
 *
 * @param description in Markdown
 * @param grain what one row of a dataset stands for, such as "order and day"
 * @param values what the codes in a column mean
 * @param version grows with each edit; 0 before the first
 */
public record Note(
    String description, String grain, List<String> tags, List<Meaning> values, long version) {
  public static final Note NONE = new Note("", "", List.of(), List.of(), 0);

  /** What one value of a column stands for. */
  public record Meaning(String value, String meaning) {}

  public boolean blank() {
    return description.isEmpty() && grain.isEmpty() && tags.isEmpty() && values.isEmpty();
  }

  /** As it is typed in a form or a spreadsheet's cell. */
  public String text(Part part) {
    return switch (part) {
      case DESCRIPTION -> description;
      case GRAIN -> grain;
      case TAGS -> Tags.write(tags);
      case VALUES -> Meanings.write(values);
    };
  }

  /** Takes text that {@link Part#tidy} has given. */
  Note with(Part part, String text, long edit) {
    return new Note(
        part == Part.DESCRIPTION ? text : description,
        part == Part.GRAIN ? text : grain,
        part == Part.TAGS ? Tags.read(text) : tags,
        part == Part.VALUES ? Meanings.read(text) : values,
        Math.max(version, edit));
  }
}
