package dev.wakeline.collector.merging;

import com.google.common.collect.Lists;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.IdentityRule;
import dev.wakeline.collector.identity.Shards;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.Function;

/** The API's routes for identity rules and shards. */
public final class RuleRoutes {
  private RuleRoutes() {}

  public static void register(RoutesConfig routes, Database database, RuleBook book) {
    routes.get(
        "/api/v1/identity-rules",
        context ->
            context.json(
                new Page<>(
                    Lists.reverse(database.read(sql -> new StoredRules(sql).inForce()).list()),
                    null)));
    routes.post(
        "/api/v1/identity-rules",
        context ->
            answer(context, book.put(ruleIn(context, 0), modeOf(context)), IdentityRule::saved));
    routes.put(
        "/api/v1/identity-rule",
        context ->
            answer(
                context,
                book.put(ruleIn(context, idIn(context)), modeOf(context)),
                IdentityRule::saved));
    routes.delete(
        "/api/v1/identity-rule",
        context ->
            answer(context, book.remove(idIn(context), modeOf(context)), IdentityRule::removed));
    routes.get(
        "/api/v1/dataset/shards",
        context -> {
          Parameters parameters = new Parameters(context);
          DatasetQuery query = DatasetQuery.from(parameters, "urn");
          context.json(
              database.read(sql -> new Shards(sql).page(query.get(sql), Paging.from(parameters))));
        });
  }

  private static IdentityRule ruleIn(Context context, long id) {
    return RuleBook.typed(id, Parameters.withJson(context, RuleBook.FIELDS));
  }

  private static long idIn(Context context) {
    return RuleBook.idIn(new Parameters(context));
  }

  private static RuleBook.Mode modeOf(Context context) {
    return new Parameters(context).flag("preview") ? RuleBook.Mode.PREVIEW : RuleBook.Mode.SAVE;
  }

  private static void answer(
      Context context, RuleBook.Outcome outcome, Function<IdentityRule, Edit> edit) {
    if (!outcome.preview()) {
      edit.apply(outcome.rule()).attachTo(context);
    }
    context.json(outcome);
  }
}
