package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.Optional;

/** Registers pages. Each is read in one transaction, and rendered after it. */
public record Pages(RoutesConfig routes, Database database, Clock clock) {

  /** Reads a page from {@link dev.wakeline.collector.store.KeptReports}. */
  interface KeptReader {
    Optional<?> read(Parameters parameters, Sql sql, Clock clock);
  }

  void get(String path, String template, ReadRoutes.Reader reader, Access... access) {
    routes.get(path, context -> show(context, template, reader), access);
  }

  /** For a page of a kept report. While the reader has none, a page that reloads stands in. */
  void getKept(String path, String template, KeptReader reader, Access... access) {
    routes.get(
        path,
        context -> {
          Optional<?> page = database.read(sql -> reader.read(new Parameters(context), sql, clock));
          if (page.isPresent()) {
            Templates.render(context, template, page.get());
          } else {
            Templates.render(
                context.header("Refresh", "1"), "working", database.read(Status::read));
          }
        },
        access);
  }

  void show(Context context, String template, ReadRoutes.Reader reader) {
    Parameters parameters = new Parameters(context);
    Templates.render(context, template, database.read(sql -> reader.read(parameters, sql, clock)));
  }
}
