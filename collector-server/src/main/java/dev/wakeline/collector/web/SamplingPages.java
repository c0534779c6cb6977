package dev.wakeline.collector.web;

import dev.wakeline.collector.findings.SamplingRoutes;
import dev.wakeline.collector.findings.Trial;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The pages and forms of sampling, and of the classes that it looks for. */
public final class SamplingPages {
  private final Pages pages;
  private final SamplingRoutes api;

  public SamplingPages(Pages pages, SamplingRoutes api) {
    this.pages = pages;
    this.api = api;
  }

  public void register(RoutesConfig routes) {
    routes.get(SamplingPage.PATH, context -> showTables(context, null));
    routes.post(SamplingPage.PATH, this::turnOn);
    routes.post(
        SamplingPage.TURN_OFF,
        context -> {
          api.turnOff(context, Parameters.withForm(context));
          context.redirect(SamplingPage.PATH, HttpStatus.SEE_OTHER);
        });
    pages.get(TableSamplePage.PATH, "tableSample", TableSamplePage::read);
    pages.get(
        DataClassesPage.PATH,
        "dataClasses",
        (parameters, sql, clock) ->
            DataClassesPage.editing(parameters.optional("name").orElse(""), sql));
    routes.post(DataClassesPage.PATH, this::saveClass);
    routes.post(DataClassesPage.TRY, this::tryClass);
    routes.post(
        DataClassesPage.REMOVE,
        context -> {
          api.removeClass(context, Parameters.withForm(context));
          context.redirect(DataClassesPage.PATH, HttpStatus.SEE_OTHER);
        });
  }

  private void turnOn(Context context) {
    try {
      api.turnOn(context, Fields.ofForm(context));
      context.redirect(SamplingPage.PATH, HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      showTables(context.status(refused.body().status()), refused.body().detail());
    }
  }

  private void showTables(Context context, @Nullable String refusal) {
    Parameters asked = Parameters.withForm(context);
    pages.show(
        context,
        "sampling",
        (parameters, sql, clock) -> SamplingPage.read(api.progress(sql), asked, sql, refusal));
  }

  private void saveClass(Context context) {
    try {
      api.saveClass(context, Fields.ofForm(context));
      context.redirect(DataClassesPage.PATH, HttpStatus.SEE_OTHER);
    } catch (Problem refused) {
      showClasses(context.status(refused.body().status()), null, refused.body().detail());
    }
  }

  private void tryClass(Context context) {
    try {
      showClasses(
          context, pages.database().read(sql -> Trial.of(Fields.ofForm(context), sql)), null);
    } catch (Problem refused) {
      showClasses(context.status(refused.body().status()), null, refused.body().detail());
    }
  }

  private void showClasses(Context context, @Nullable Trial trial, @Nullable String refusal) {
    DataClassesPage.Form typed = DataClassesPage.Form.typed(Fields.ofForm(context));
    pages.show(
        context,
        "dataClasses",
        (parameters, sql, clock) -> DataClassesPage.read(typed, trial, refusal, sql));
  }
}
