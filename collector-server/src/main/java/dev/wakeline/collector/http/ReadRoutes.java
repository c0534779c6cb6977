package dev.wakeline.collector.http;

import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import java.time.Clock;

/** The API's routes that only read the catalog, and answer in JSON. */
public final class ReadRoutes {
  /** Works out an answer or a page, within one snapshot of the catalog. */
  public interface Reader {
    Object read(Parameters asked, Sql sql, Clock clock);
  }

  private final RoutesConfig routes;
  private final Database database;
  private final Clock clock;

  public ReadRoutes(RoutesConfig routes, Database database, Clock clock) {
    this.routes = routes;
    this.database = database;
    this.clock = clock;
  }

  /** The route is what follows /api/v1/. */
  public void get(String route, Reader reader) {
    routes.get(
        "/api/v1/" + route,
        context ->
            context.json(database.read(sql -> reader.read(new Parameters(context), sql, clock))));
  }
}
