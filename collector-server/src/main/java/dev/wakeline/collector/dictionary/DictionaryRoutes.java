package dev.wakeline.collector.dictionary;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.lineage.Marks;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;

/** The dictionary's API. */
public final class DictionaryRoutes {
  private final Database database;
  private final Clock clock;
  private final NoteEditor editor;
  private final Importer importer;
  private final Marks.Reader labels;

  public DictionaryRoutes(Database database, Clock clock, Scribe scribe, Marks.Reader labels) {
    this.database = database;
    this.clock = clock;
    this.editor = new NoteEditor(database, scribe);
    this.labels = labels;
    this.importer = new Importer(database, scribe);
  }

  public void register(RoutesConfig routes) {
    ReadRoutes api = new ReadRoutes(routes, database, clock);
    api.get(
        "dictionary/note", (asked, sql, now) -> Subject.named(asked, sql).existing(sql).view(sql));
    api.get(
        "dictionary/history",
        (asked, sql, now) ->
            asked.optional("urn").isPresent()
                ? Subject.named(asked, sql).history(Paging.from(asked), sql)
                : new Revisions(sql).recent(Paging.from(asked)));
    routes.get(
        "/api/v1/dictionary/export",
        context ->
            database
                .read(sql -> Export.of(new Parameters(context), labels, sql))
                .send(context, Export.FILE_NAME));
    routes.patch("/api/v1/dictionary/note", this::patch, Access.EDIT);
    routes.post("/api/v1/dictionary/restore", this::restore, Access.EDIT);
    routes.post("/api/v1/dictionary/import", this::takeFile, Access.EDIT);
  }

  private void patch(Context context) {
    NotePatch patch = NotePatch.parse(context.body());
    Signature signature = new Signature(Person.of(context).name(), Signature.Means.EDIT);
    answer(
        context, editor.save(new Parameters(context), patch.texts(), patch.version(), signature));
  }

  private void restore(Context context) {
    Parameters parameters = new Parameters(context);
    answer(
        context,
        editor.restore(
            parameters.required("id", NoteEditor::number),
            parameters.optional("version", NoteEditor::number).orElse(null),
            Person.of(context).name()));
  }

  private void answer(Context context, NoteEditor.Saved saved) {
    saved.edit().ifPresent(edit -> edit.attachTo(context));
    context.json(database.read(saved.subject()::view));
  }

  private void takeFile(Context context) throws IOException {
    Parameters parameters = new Parameters(context);
    Encoding encoding = parameters.optional("encoding", Encoding::parse).orElse(Encoding.UTF_8);
    Sheet sheet = Sheet.read(context.bodyInputStream().readNBytes(Sheet.MAX_BYTES + 1), encoding);
    Optional<Long> since = parameters.optional("since", NoteEditor::number);
    boolean preview = parameters.flag("preview");
    if (encoding.readsAlmostAnything() && !preview && since.isEmpty()) {
      throw Problem.badRequest(
          "A file in another encoding reads as %s too, with wrong characters. Preview it first (--dry-run), and then give the preview's version as since (--since)."
              .formatted(encoding.label()));
    }
    ImportReport report =
        preview
            ? importer.preview(sheet)
            : importer.apply(sheet, since.orElse(Long.MAX_VALUE), Person.of(context).name());
    report.edit().ifPresent(edit -> edit.attachTo(context));
    context.json(report);
  }
}
