package dev.wakeline.collector.web;

import dev.wakeline.collector.dictionary.Columns;
import dev.wakeline.collector.dictionary.Draft;
import dev.wakeline.collector.dictionary.Note;
import dev.wakeline.collector.dictionary.NoteView;
import dev.wakeline.collector.dictionary.Part;
import dev.wakeline.collector.dictionary.Revision;
import dev.wakeline.collector.dictionary.Revisions;
import dev.wakeline.collector.dictionary.Subject;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.search.TagsInUse;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The form for one note, with its preview. It always carries the version that is saved now.
 *
 * @param comment the source's
 * @param preview null if what was typed cannot be saved
 * @param overtakenBy the newest edit, if it was made while the form was open
 * @param restoring the edit whose earlier text fills the form
 * @param nextColumn the one after it in the schema
 */
record NotePage(
    NoteLinks links,
    String type,
    @Nullable String comment,
    NoteView saved,
    List<Box> boxes,
    @Nullable NoteView preview,
    @Nullable String refusal,
    @Nullable Revision overtakenBy,
    @Nullable Long restoring,
    @Nullable String nextColumn,
    List<String> usualTags) {
  static final String PATH = "/dictionary/edit";
  private static final int TAGS_OFFERED = 12;

  /**
   * One part's field.
   *
   * @param clashes whether both this visitor and someone else have changed it
   */
  record Box(Part part, String typed, String saved, boolean clashes) {}

  static NotePage read(Subject subject, NoteForm form, @Nullable String refusal, Sql sql) {
    Note note = subject.note(sql);
    Columns columns = new Columns(subject.dataset(), sql);
    Map<Part, String> typed = form.changed();
    List<Box> boxes =
        Part.of(subject.column()).stream()
            .map(
                part ->
                    new Box(
                        part,
                        typed.getOrDefault(part, note.text(part)),
                        note.text(part),
                        form.clashesWith(note, part)))
            .toList();
    NoteView preview = null;
    String why = refusal;
    try {
      preview = NoteView.of(subject.column(), new Draft(subject.column(), typed).appliedTo(note));
    } catch (Problem mistake) {
      why = mistake.body().detail();
    }
    if (why == null && form.version() > note.version()) {
      why =
          "This name has passed to another table or column since you opened the form. Save again only if your text is meant for that one.";
    }
    boolean overtaken = form.version() < note.version();
    return new NotePage(
        NoteLinks.of(subject),
        columns.typeOf(subject.column()),
        columns.commentOn(subject.column()).orElse(null),
        subject.view(sql),
        boxes,
        preview,
        why,
        overtaken ? new Revisions(sql).get(note.version()) : null,
        form.restoring(),
        subject.isColumn() ? columns.after(subject.column()).orElse(null) : null,
        TagsInUse.list(TAGS_OFFERED, sql));
  }
}
