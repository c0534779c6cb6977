package dev.wakeline.collector.catalog;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;

/** The API's route for one dataset. */
public final class CatalogRoutes {
  private final Database database;
  private final Clock clock;

  public CatalogRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/dataset", this::dataset);
  }

  private void dataset(Context context) {
    DatasetQuery query = DatasetQuery.from(new Parameters(context), "urn");
    context.json(database.read(sql -> new Catalog(sql, clock).describe(query.get(sql))));
  }
}
