package dev.wakeline.collector.quality;

import com.google.common.collect.Lists;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.List;

/** The API's routes for quality. */
public final class QualityRoutes {
  private static final List<String> RULE_FIELDS =
      Lists.asList("urn", TypedDemand.FIELDS.toArray(String[]::new));

  private QualityRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    ReadRoutes api = new ReadRoutes(routes, database, clock);
    api.get("quality", (asked, sql, time) -> Failures.read(Paging.from(asked), sql));
    api.get(
        "dataset/quality",
        (asked, sql, time) -> TableQuality.of(DatasetQuery.from(asked, "urn").get(sql), sql, time));
    api.get("quality/rule/reuse", (asked, sql, time) -> Reuse.of(Rules.idIn(asked), sql, time));
    routes.post(
        "/api/v1/quality/rules",
        context -> {
          Fields fields = Fields.ofJson(context.body(), RULE_FIELDS);
          DatasetQuery table = DatasetQuery.from(Parameters.withJson(context, RULE_FIELDS), "urn");
          Rule rule = database.write(sql -> new Rules(sql, clock).add(table.get(sql), fields));
          rule.added().attachTo(context);
          context.json(rule);
        },
        Access.EDIT);
    routes.delete(
        "/api/v1/quality/rule",
        context -> {
          long id = Rules.idIn(new Parameters(context));
          Rule rule = database.write(sql -> new Rules(sql, clock).remove(id));
          rule.removed().attachTo(context);
          context.json(rule);
        },
        Access.EDIT);
    routes.post(
        "/api/v1/quality/rule/reuse",
        context -> {
          Parameters fields = Parameters.withJson(context, List.of("id", "to"));
          List<String> chosen = fields.optional("to").orElse("").lines().toList();
          List<Rule> rules =
              database.write(sql -> Reuse.apply(Rules.idIn(fields), chosen, sql, clock));
          rules.forEach(rule -> rule.added().attachTo(context));
          context.json(new Page<>(rules, null));
        },
        Access.EDIT);
  }
}
