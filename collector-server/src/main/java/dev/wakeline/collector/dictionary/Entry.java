package dev.wakeline.collector.dictionary;

import java.util.Map;

/**
 * All that is written of one dataset.
 *
 * @param columns by their present names. A column that is gone keeps its note, in case it returns
 */
public record Entry(Note about, Map<String, Note> columns) {
  public static final Entry NONE = new Entry(Note.NONE, Map.of());

  /** Stands for the dataset where a column's name is asked for. */
  public static final String ITSELF = "";

  /** That of a column, or of the dataset {@link #ITSELF}. */
  public Note note(String column) {
    return column.equals(ITSELF) ? about : columns.getOrDefault(column, Note.NONE);
  }
}
