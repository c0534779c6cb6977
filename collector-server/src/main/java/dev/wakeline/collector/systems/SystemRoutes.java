package dev.wakeline.collector.systems;

import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** The API's routes for systems. */
public final class SystemRoutes {
  private SystemRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    ReadRoutes api = new ReadRoutes(routes, database, clock);
    api.get("systems", (asked, sql, now) -> new Systems(sql, now).list(Paging.from(asked)));
    api.get("system", (asked, sql, now) -> new Systems(sql, now).get(asked));
    routes.put(
        "/api/v1/system/contacts",
        context -> {
          Parameters fields = Parameters.withJson(context, List.of("id", "contacts"));
          context.json(
              Map.of(
                  "contacts", database.write(sql -> new Systems(sql, clock).setContacts(fields))));
        });
  }
}
