package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.models.Model;
import dev.wakeline.collector.models.ModelEditor;
import dev.wakeline.collector.models.ModelRequests;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.models.TableList;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Optional;

/** The pages and forms of models. A form names its model by id, since another may rename it. */
public final class ModelPages {
  private final Pages pages;
  private final ModelRequests requests;

  public ModelPages(Pages pages, ModelEditor editor) {
    this.pages = pages;
    this.requests = new ModelRequests(editor);
  }

  public void register(RoutesConfig routes) {
    pages.get(ModelsPage.PATH, "models", ModelsPage::read);
    pages.get(ModelPage.PATH, "model", ModelPage::read);
    pages.get(JoinsPage.PATH, "joins", JoinsPage::read);
    pages.get(ModelFormPage.PATH, "modelForm", ModelFormPage::read, Access.EDIT);
    routes.post(ModelFormPage.PATH, this::save, Access.EDIT);
    routes.post(ModelFormPage.DELETE, this::delete, Access.EDIT);
    routes.post(ModelPage.ADD, this::add, Access.EDIT);
    routes.post(ModelPage.REMOVE, this::remove, Access.EDIT);
  }

  private void save(Context context) {
    Fields fields = Fields.ofForm(context);
    ModelFormPage form =
        new ModelFormPage(
            null,
            new ModelEditor.Text(fields.text("name"), fields.exact("description")),
            fields.exact("tables"),
            Parameters.withForm(context).number("revision", 0, Integer.MAX_VALUE),
            null,
            false);
    try {
      show(
          context,
          fields.text("id").isEmpty()
              ? requests.create(context, form.text(), TableList.in(form.tables()))
              : requests.rewrite(context, modelOf(context).name(), form.revision(), form.text()));
    } catch (Problem refused) {
      context.status(refused.body().status());
      Templates.render(
          context, "modelForm", form.refused(refused.body().detail(), find(context).orElse(null)));
    }
  }

  private void add(Context context) {
    Model model = modelOf(context);
    String typed = Fields.ofForm(context).exact("tables");
    try {
      show(context, requests.add(context, model.name(), TableList.in(typed)));
    } catch (Problem refused) {
      context.status(refused.body().status());
      pages.show(
          context,
          "model",
          (asked, sql, clock) -> ModelPage.of(model, typed, refused.body().detail(), sql));
    }
  }

  private void remove(Context context) {
    Urn table = Parameters.withForm(context).required("urn", Urn::parse);
    show(context, requests.remove(context, modelOf(context).name(), table));
  }

  private void delete(Context context) {
    requests.delete(context, modelOf(context).name());
    context.redirect(ModelsPage.PATH, HttpStatus.SEE_OTHER);
  }

  private static void show(Context context, Model model) {
    context.redirect(ModelPage.href(model.name()).toString(), HttpStatus.SEE_OTHER);
  }

  private Model modelOf(Context context) {
    return find(context).orElseThrow(() -> Problem.notFound("This model has been deleted."));
  }

  private Optional<Model> find(Context context) {
    return Parameters.withForm(context)
        .number("id", Integer.MAX_VALUE)
        .flatMap(id -> pages.database().read(sql -> new Models(sql).find(id)));
  }
}
