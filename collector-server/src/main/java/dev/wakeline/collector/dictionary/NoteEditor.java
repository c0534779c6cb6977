package dev.wakeline.collector.dictionary;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Changes one note at a time, and keeps two people from overwriting each other unawares. */
public final class NoteEditor {
  /** {@code parts} are those that changed. */
  public record Saved(Subject subject, List<Part> parts) {
    /** For the audit log; empty if nothing changed. */
    public Optional<Edit> edit() {
      String what = parts.stream().map(Part::lowerCase).collect(joining(", "));
      return parts.isEmpty()
          ? Optional.empty()
          : Optional.of(
              new Edit(
                  subject.dataset().urn().toString(),
                  subject.isColumn()
                      ? "edited the %s of column %s".formatted(what, subject.column())
                      : "edited the dataset's " + what));
    }
  }

  private final Database database;
  private final Scribe scribe;

  public NoteEditor(Database database, Scribe scribe) {
    this.database = database;
    this.scribe = scribe;
  }

  /**
   * Throws a Problem with status 409 if the note is no longer at the version.
   *
   * @param subject names it as {@link Subject#named} reads it
   * @param version the one that the author saw; null to write over whatever is there
   */
  public Saved save(
      Parameters subject, Map<Part, String> texts, @Nullable Long version, Signature signature) {
    return database.write(sql -> save(sql, Subject.named(subject, sql), texts, version, signature));
  }

  /** Puts back the text that an edit replaced. That is a new edit. */
  Saved restore(long id, @Nullable Long version, String author) {
    return database.write(
        sql -> {
          Revision edit = new Revisions(sql).get(id);
          return save(
              sql,
              new Subject(
                  new DatasetQuery(edit.urn(), edit.incarnation()).get(sql),
                  nullToEmpty(edit.column())),
              Map.of(edit.part(), edit.before()),
              version,
              new Signature(author, Signature.Means.RESTORE));
        });
  }

  private Saved save(
      Sql sql, Subject subject, Map<Part, String> texts, @Nullable Long version, Signature by) {
    Note note = subject.existing(sql).note(sql);
    Draft draft = new Draft(subject.column(), texts);
    List<Part> parts = draft.changesTo(note);
    if (version != null && version != note.version() && !parts.isEmpty()) {
      throw Problem.conflict(
          "The note is at version %d, and not %d: someone has edited it. Read it again first."
              .formatted(note.version(), version));
    }
    scribe.write(sql, subject.dataset(), List.of(draft), by);
    return new Saved(subject, parts);
  }

  /** Reads a version, or an edit's number, from a parameter. */
  public static long number(String text) {
    if (!text.matches("\\d{1,18}")) {
      throw new IllegalArgumentException("give a whole number.");
    }
    return Long.parseLong(text);
  }
}
