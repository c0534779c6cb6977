package dev.wakeline.collector.models;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Urn;
import io.javalin.http.Context;

/** Carries out a request to change a model, from the API or a form, and tells the audit log. */
public record ModelRequests(ModelEditor editor) {
  public Model create(Context context, ModelEditor.Text text, TableList tables) {
    Model model = editor.create(text, tables::find, Person.of(context));
    return noted(context, model, "made the model");
  }

  public Model rewrite(Context context, String name, int revision, ModelEditor.Text text) {
    Model model = editor.rewrite(name, revision, text, Person.of(context));
    return noted(
        context,
        model,
        model.name().equalsIgnoreCase(name)
            ? "edited the model"
            : "edited the model and renamed it from " + name);
  }

  public Model add(Context context, String name, TableList tables) {
    Fields.check(!tables.names().isEmpty(), "Name a table to add.");
    return noted(
        context,
        editor.add(name, tables::find, Person.of(context)),
        "put in the model: " + String.join(", ", tables.names()));
  }

  public Model remove(Context context, String name, Urn table) {
    return noted(
        context,
        editor.remove(name, table, Person.of(context)),
        "took out of the model: " + table.label());
  }

  @CanIgnoreReturnValue
  public Model delete(Context context, String name) {
    return noted(context, editor.delete(name), "deleted the model");
  }

  private static Model noted(Context context, Model model, String summary) {
    new Edit("model " + model.name(), summary).attachTo(context);
    return model;
  }
}
