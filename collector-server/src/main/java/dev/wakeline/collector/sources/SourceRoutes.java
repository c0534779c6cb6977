package dev.wakeline.collector.sources;

import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.function.Function;

/** The API's routes for sources. */
public final class SourceRoutes {
  private final Database database;
  private final Clock clock;

  public SourceRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        "/api/v1/sources",
        context -> {
          Paging paging = Paging.from(new Parameters(context));
          context.json(database.read(sql -> new Sources(sql, clock).list(paging)));
        });
    routes.get(
        "/api/v1/source",
        context -> {
          String id = new Parameters(context).required("id", Function.identity());
          context.json(database.read(sql -> new Sources(sql, clock).get(id)));
        });
  }
}
