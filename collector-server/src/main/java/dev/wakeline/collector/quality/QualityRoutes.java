package dev.wakeline.collector.quality;

import com.google.common.collect.Lists;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;

/** The API's routes for quality. */
public final class QualityRoutes {
  private static final List<String> RULE_FIELDS =
      Lists.asList("urn", TypedDemand.FIELDS.toArray(String[]::new));

  private QualityRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    routes.get(
        "/api/v1/quality",
        context ->
            context.json(
                database.read(sql -> Failures.read(Paging.from(new Parameters(context)), sql))));
    routes.get(
        "/api/v1/dataset/quality",
        context ->
            context.json(database.read(sql -> TableQuality.of(tableIn(context, sql), sql, clock))));
    routes.post(
        "/api/v1/quality/rules",
        context -> {
          Fields fields = Fields.ofJson(context.body(), RULE_FIELDS);
          DatasetQuery table = DatasetQuery.from(Parameters.withJson(context, RULE_FIELDS), "urn");
          context.json(database.write(sql -> new Rules(sql, clock).add(table.get(sql), fields)));
        });
    routes.delete(
        "/api/v1/quality/rule",
        context ->
            context.json(database.write(sql -> new Rules(sql, clock).remove(idIn(context)))));
    routes.get(
        "/api/v1/quality/rule/reuse",
        context -> context.json(database.read(sql -> Reuse.of(idIn(context), sql, clock))));
    routes.post(
        "/api/v1/quality/rule/reuse",
        context -> {
          Parameters fields = Parameters.withJson(context, List.of("id", "to"));
          List<String> chosen = fields.optional("to").orElse("").lines().toList();
          context.json(
              new Page<>(
                  database.write(sql -> Reuse.apply(Rules.idIn(fields), chosen, sql, clock)),
                  null));
        });
  }

  private static Dataset tableIn(Context context, Sql sql) {
    return DatasetQuery.from(new Parameters(context), "urn").get(sql);
  }

  private static long idIn(Context context) {
    return Rules.idIn(new Parameters(context));
  }
}
