package dev.wakeline.collector.web;

import dev.wakeline.collector.dictionary.Columns;
import dev.wakeline.collector.dictionary.Export;
import dev.wakeline.collector.dictionary.NoteEditor;
import dev.wakeline.collector.dictionary.Scribe;
import dev.wakeline.collector.dictionary.Signature;
import dev.wakeline.collector.dictionary.Subject;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.labels.LabelMarks;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The dictionary's pages, and the form that edits a note. */
public final class DictionaryPages {
  private enum Action {
    SAVE,
    /** Saves, and opens the form of the next column. */
    NEXT,
    PREVIEW
  }

  private final Pages pages;
  private final NoteEditor editor;
  private final ImportPages imports;

  public DictionaryPages(Pages pages, Scribe scribe) {
    this.pages = pages;
    this.editor = new NoteEditor(pages.database(), scribe);
    this.imports = new ImportPages(pages, scribe);
  }

  public void register() {
    pages.get(
        DictionaryPage.PATH,
        "dictionary",
        (asked, sql, clock) -> DictionaryPage.read(asked, null, sql));
    pages.get(
        RevisionsPage.PATH, "noteHistory", (asked, sql, clock) -> RevisionsPage.read(asked, sql));
    pages.get(
        NotePage.PATH,
        "noteEditor",
        (asked, sql, clock) -> {
          Subject subject = Subject.named(asked, sql).existing(sql);
          return NotePage.read(subject, NoteForm.opened(subject, asked, sql), null, sql);
        },
        Access.EDIT);
    pages.routes().post(NotePage.PATH, this::submit, Access.EDIT);
    pages.routes().get(DictionaryPage.EXPORT, this::export);
    imports.register();
  }

  private void export(Context context) {
    try {
      pages
          .database()
          .read(sql -> Export.of(new Parameters(context), LabelMarks::on, sql))
          .send(context, Export.FILE_NAME);
    } catch (Problem refused) {
      context.status(refused.body().status());
      pages.show(
          context,
          "dictionary",
          (asked, sql, clock) -> DictionaryPage.read(asked, refused.body().detail(), sql));
    }
  }

  private void submit(Context context) {
    Parameters fields = Parameters.withForm(context);
    NoteForm form = NoteForm.posted(fields);
    Action action = fields.choice("action", Action.SAVE);
    if (action == Action.PREVIEW) {
      showAgain(context, form, null);
      return;
    }
    Signature signature =
        new Signature(
            Person.of(context).name(),
            form.restoring() == null ? Signature.Means.EDIT : Signature.Means.RESTORE);
    try {
      NoteEditor.Saved saved = editor.save(fields, form.changed(), form.version(), signature);
      saved.edit().ifPresent(edit -> edit.attachTo(context));
      context.redirect(placeAfter(action, saved.subject()), HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      boolean overtaken = refused.body().status() == HttpStatus.CONFLICT.getCode();
      context.status(refused.body().status());
      // The page tells of another's edit in its own words.
      showAgain(context, form, overtaken ? null : refused.body().detail());
    }
  }

  private String placeAfter(Action action, Subject subject) {
    NoteLinks links = NoteLinks.of(subject);
    return action == Action.SAVE
        ? links.shown()
        : pages
            .database()
            .read(sql -> new Columns(subject.dataset(), sql).after(subject.column()))
            .map(next -> links.onColumn(next).edit().toString())
            .orElseGet(links::shown);
  }

  private void showAgain(Context context, NoteForm form, @Nullable String refusal) {
    pages.show(
        context,
        "noteEditor",
        (asked, sql, clock) -> NotePage.read(Subject.named(asked, sql), form, refusal, sql));
  }
}
