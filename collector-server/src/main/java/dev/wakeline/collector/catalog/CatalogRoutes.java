package dev.wakeline.collector.catalog;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.ShortNames;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;

/** The API's routes for one dataset, and for finding it by a short name. */
public final class CatalogRoutes {
  private static final int MAX_NAMES = 500;

  private record Named(Urn urn, String name) {}

  private final Database database;
  private final Clock clock;

  public CatalogRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/dataset", this::dataset);
    new ReadRoutes(routes, database, clock).get("names", (asked, sql, now) -> names(asked, sql));
  }

  private static Page<Named> names(Parameters asked, Sql sql) {
    ShortNames names = new ShortNames(sql);
    return Page.counted(
            Paging.from(asked),
            (offset, rows) ->
                asked
                    .optional("prefix")
                    .map(prefix -> names.beginningWith(prefix, MAX_NAMES))
                    .orElseGet(() -> names.called(asked.required("name", name -> name), MAX_NAMES))
                    .stream()
                    .skip(offset)
                    .limit(rows)
                    .toList())
        .map(urn -> new Named(urn, urn.name()));
  }

  private void dataset(Context context) {
    DatasetQuery query = DatasetQuery.from(new Parameters(context), "urn");
    context.json(database.read(sql -> new Catalog(sql, clock).describe(query.get(sql))));
  }
}
