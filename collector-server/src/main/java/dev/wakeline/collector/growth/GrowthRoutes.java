package dev.wakeline.collector.growth;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;

/** The API's routes for tables' growth and ready times. */
public final class GrowthRoutes {
  private GrowthRoutes() {}

  /** The key tables after a change. */
  record Kept(List<Urn> tables) {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    routes.get(
        "/api/v1/growth",
        context -> {
          Parameters parameters = new Parameters(context);
          context.json(
              database.read(
                  sql ->
                      Growth.of(
                          DatasetQuery.from(parameters, "urn").get(sql), parameters, sql, clock)));
        });
    routes.get(
        "/api/v1/partitions",
        context -> {
          Parameters parameters = new Parameters(context);
          context.json(
              database.read(
                  sql ->
                      new Sizes(sql)
                          .parts(
                              DatasetQuery.from(parameters, "urn").get(sql).id(),
                              Paging.from(parameters))));
        });
    routes.get(
        "/api/v1/ready-times",
        context ->
            context.json(database.read(sql -> readyTimes(new Parameters(context), sql, clock))));
    routes.put(
        "/api/v1/key-tables",
        context -> context.json(new Kept(keep(context, new Parameters(context), database, clock))),
        Access.EDIT);
  }

  private static ReadyTimes readyTimes(Parameters parameters, Sql sql, Clock clock) {
    KeyTables key = new KeyTables(sql);
    return ReadyTimes.of(
        parameters.optional("tables").map(names -> key.named(names).orRefuse()).orElseGet(key::get),
        parameters,
        sql,
        clock);
  }

  /** Reads tables. Without it, there are no key tables any more. */
  @CanIgnoreReturnValue
  public static List<Urn> keep(
      Context context, Parameters parameters, Database database, Clock clock) {
    List<Urn> kept =
        database.write(
            sql -> {
              KeyTables key = new KeyTables(sql);
              key.set(
                  key.named(parameters.optional("tables").orElse("")).orRefuse(), clock.instant());
              return key.get().stream().map(Dataset::urn).toList();
            });
    new Edit("key tables", "set them to " + kept.stream().map(Urn::label).toList())
        .attachTo(context);
    return kept;
  }
}
