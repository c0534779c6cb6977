package dev.wakeline.collector.web;

import dev.wakeline.collector.declaring.Declarer;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pages and forms of declared lineage. */
public final class DeclarationForms {
  private final Database database;
  private final Declarer declarer;

  public DeclarationForms(Database database, Declarer declarer) {
    this.database = database;
    this.declarer = declarer;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        DeclarationsPage.PATH,
        context ->
            Templates.render(
                context,
                "declarations",
                database.read(sql -> DeclarationsPage.read(new Parameters(context), sql))));
    routes.get(DeclarationPage.PATH, context -> show(context, new Parameters(context), null));
    routes.post(DeclarationPage.PATH, this::save, Access.EDIT);
    routes.post(
        DeclarationPage.WITHDRAW,
        context -> {
          declarer
              .withdraw(Parameters.withForm(context).required("name", Function.identity()))
              .attachEditTo(context);
          context.redirect(DeclarationsPage.PATH, HttpStatus.SEE_OTHER);
        },
        Access.EDIT);
  }

  private void save(Context context) {
    Parameters form = Parameters.withForm(context);
    try {
      Declarer.Outcome saved =
          declarer.declare(DeclarationPage.typedIn(form), form.optional("name").isPresent());
      saved.attachEditTo(context);
      context.redirect(DeclarationPage.href(saved.name()).toString(), HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      context.status(refused.body().status());
      show(context, form, refused.body().detail());
    }
  }

  private void show(Context context, Parameters form, @Nullable String refusal) {
    Templates.render(
        context, "declaration", database.read(sql -> DeclarationPage.read(form, refusal, sql)));
  }
}
