package dev.wakeline.collector.web;

import com.google.common.collect.Lists;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.IdentityRule;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.merging.RuleBook;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The page and forms of identity rules. */
public final class IdentityForms {
  private final Database database;
  private final RuleBook book;

  public IdentityForms(Database database, RuleBook book) {
    this.database = database;
    this.book = book;
  }

  public void register(RoutesConfig routes) {
    routes.get(IdentityPage.PATH, context -> show(context, storedForm(context), null, null));
    routes.post(IdentityPage.PATH, context -> attempt(context, () -> save(context)));
    routes.get(
        IdentityPage.REMOVE,
        context ->
            attempt(
                context,
                () ->
                    show(
                        context,
                        storedForm(context),
                        book.remove(RuleBook.idIn(new Parameters(context)), RuleBook.Mode.PREVIEW),
                        null)),
        Access.ADMINISTER);
    routes.post(
        IdentityPage.REMOVE,
        context -> {
          book.remove(RuleBook.idIn(new Parameters(context)), RuleBook.Mode.SAVE)
              .rule()
              .removed()
              .attachTo(context);
          context.redirect(IdentityPage.PATH, HttpStatus.SEE_OTHER);
        });
  }

  private void save(Context context) {
    Parameters fields = Parameters.withForm(context);
    IdentityRule rule = RuleBook.typed(idIn(context), fields);
    if (fields.flag("preview")) {
      show(context, IdentityPage.Form.of(fields), book.put(rule, RuleBook.Mode.PREVIEW), null);
    } else {
      book.put(rule, RuleBook.Mode.SAVE).rule().saved().attachTo(context);
      context.redirect(IdentityPage.PATH, HttpStatus.SEE_OTHER);
    }
  }

  private void attempt(Context context, Runnable work) {
    try {
      work.run();
    } catch (Problem refused) {
      context.status(refused.body().status());
      show(
          context,
          isRemoval(context)
              ? storedForm(context)
              : IdentityPage.Form.of(Parameters.withForm(context)),
          null,
          refused.body().detail());
    }
  }

  private IdentityPage.Form storedForm(Context context) {
    long id = idIn(context);
    return id == 0
        ? IdentityPage.Form.of(new Parameters(context))
        : database.read(
            sql -> IdentityPage.Form.of(RuleBook.get(new StoredRules(sql).inForce(), id)));
  }

  private static long idIn(Context context) {
    return new Parameters(context).number("id", 0, Integer.MAX_VALUE);
  }

  private static boolean isRemoval(Context context) {
    return context.path().startsWith(IdentityPage.REMOVE);
  }

  private void show(
      Context context,
      IdentityPage.Form form,
      RuleBook.@Nullable Outcome preview,
      @Nullable String refusal) {
    long id = idIn(context);
    Templates.render(
        context,
        "identity",
        database.read(
            sql ->
                new IdentityPage(
                    Status.read(sql),
                    Lists.reverse(new StoredRules(sql).inForce().list()),
                    id,
                    form,
                    preview,
                    isRemoval(context),
                    refusal)));
  }
}
