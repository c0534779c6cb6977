package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;

/** Registers pages. Each is read in one transaction, and rendered after it. */
public record Pages(RoutesConfig routes, Database database, Clock clock) {
  void get(String path, String template, ReadRoutes.Reader reader, Access... access) {
    routes.get(path, context -> show(context, template, reader), access);
  }

  void show(Context context, String template, ReadRoutes.Reader reader) {
    Parameters parameters = new Parameters(context);
    Templates.render(context, template, database.read(sql -> reader.read(parameters, sql, clock)));
  }
}
