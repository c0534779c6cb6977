package dev.wakeline.collector.web;

import static dev.wakeline.collector.http.Fields.check;

import dev.wakeline.collector.dictionary.Note;
import dev.wakeline.collector.dictionary.NoteEditor;
import dev.wakeline.collector.dictionary.Part;
import dev.wakeline.collector.dictionary.Revision;
import dev.wakeline.collector.dictionary.Revisions;
import dev.wakeline.collector.dictionary.Subject;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a visitor has typed into a note's form. Only the parts that they changed count, so a save
 * never undoes someone else's edit of another part.
 *
 * @param was each changed part's text when the form was opened
 * @param restoring the edit whose earlier text the form began with
 */
record NoteForm(
    Map<Part, String> changed, Map<Part, String> was, long version, @Nullable Long restoring) {

  /** Reads restore. */
  static NoteForm opened(Subject subject, Parameters query, Sql sql) {
    Note note = subject.note(sql);
    Long restoring = query.optional("restore", NoteEditor::number).orElse(null);
    if (restoring == null) {
      return new NoteForm(Map.of(), Map.of(), note.version(), null);
    }
    Revision edit = new Revisions(sql).get(restoring);
    check(NoteLinks.of(edit).equals(NoteLinks.of(subject)), "That edit is of another note.");
    return new NoteForm(
        Map.of(edit.part(), edit.before()),
        Map.of(edit.part(), note.text(edit.part())),
        note.version(),
        restoring);
  }

  static NoteForm posted(Parameters form) {
    Map<Part, String> changed = new EnumMap<>(Part.class);
    Map<Part, String> was = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      String typed = text(form, part.lowerCase());
      String before = text(form, "was-" + part.lowerCase());
      if (!typed.equals(before)) {
        changed.put(part, typed);
        was.put(part, before);
      }
    }
    return new NoteForm(
        changed,
        was,
        form.required("version", NoteEditor::number),
        form.optional("restore", NoteEditor::number).orElse(null));
  }

  private static String text(Parameters form, String name) {
    return form.optional(name).orElse("").replace("\r\n", "\n");
  }

  boolean clashesWith(Note saved, Part part) {
    return changed.containsKey(part) && !saved.text(part).equals(was.get(part));
  }
}
