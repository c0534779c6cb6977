package dev.wakeline.collector.dictionary;

import static com.google.common.base.Strings.emptyToNull;

import dev.wakeline.collector.dictionary.Note.Meaning;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A note as the API and the pages show it.
 *
 * @param column null for the dataset itself
 * @param inheritedText only for a column with no description. A source's comment is inherited only
 *     by one with no comment either
 * @param inheritedValues only for a column with no meanings of its own
 */
public record NoteView(
    @Nullable String column,
    @Nullable String description,
    @Nullable String grain,
    List<String> tags,
    List<Meaning> values,
    long version,
    @Nullable InheritedText inheritedText,
    @Nullable InheritedValues inheritedValues) {

  /** The upstream column of which this one is a copy, so many jobs away. */
  public record Origin(Urn urn, String column, int hops) {}

  /** {@code comment} is true for a source's plain text, and false for a description's Markdown. */
  public record InheritedText(Origin origin, String text, boolean comment) {}

  /** What the codes of an upstream column mean. */
  public record InheritedValues(Origin origin, List<Meaning> values) {}

  /** With nothing inherited. */
  public static NoteView of(String column, Note note) {
    return of(column, note, null, null);
  }

  static NoteView of(
      String column, Note note, @Nullable InheritedText text, @Nullable InheritedValues values) {
    return new NoteView(
        emptyToNull(column),
        emptyToNull(note.description()),
        emptyToNull(note.grain()),
        note.tags(),
        note.values(),
        note.version(),
        text,
        values);
  }

  public NoteView onlyInherited() {
    return new NoteView(
        column, null, null, List.of(), List.of(), version, inheritedText, inheritedValues);
  }

  boolean saysAnything() {
    return version > 0 || inheritedText != null || inheritedValues != null;
  }
}
