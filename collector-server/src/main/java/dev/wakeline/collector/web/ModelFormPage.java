package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.models.Model;
import dev.wakeline.collector.models.ModelEditor;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * The form that makes a model, or edits its name and description.
 *
 * @param stored null for a new one
 * @param revision the one that the text began from
 * @param overtaken whether another's edit came first, and is to be shown
 */
record ModelFormPage(
    @Nullable Model stored,
    ModelEditor.Text text,
    String tables,
    int revision,
    @Nullable String refusal,
    boolean overtaken) {
  static final String PATH = "/model/edit";
  static final String DELETE = "/model/delete";

  static Href href(String name) {
    return Href.to(PATH).with("name", name);
  }

  static Href startingFrom(Urn table) {
    return Href.to(PATH)
        .with(
            "tables",
            table.authority().equals("default") && table.isInMetastore() ? table.name() : table);
  }

  static ModelFormPage read(Parameters asked, Sql sql, Clock clock) {
    return asked
        .optional("name")
        .map(new Models(sql)::get)
        .map(
            model ->
                new ModelFormPage(
                    model,
                    new ModelEditor.Text(model.name(), model.description()),
                    "",
                    model.revision(),
                    null,
                    false))
        .orElseGet(
            () ->
                new ModelFormPage(
                    null,
                    new ModelEditor.Text("", ""),
                    asked.optional("tables").orElse(""),
                    0,
                    null,
                    false));
  }

  /** Once the other's text has been shown, saving again replaces it. */
  ModelFormPage refused(String why, @Nullable Model now) {
    int current = now == null ? revision : now.revision();
    return new ModelFormPage(now, text, tables, current, why, current != revision);
  }
}
