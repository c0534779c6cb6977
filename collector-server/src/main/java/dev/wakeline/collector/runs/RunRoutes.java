package dev.wakeline.collector.runs;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/** The API's routes for runs. */
public final class RunRoutes {
  private final Database database;
  private final Clock clock;

  public RunRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/runs", context -> context.json(list(new Parameters(context))));
    routes.get(
        "/api/v1/run",
        context -> {
          String id = new Parameters(context).required("id", Function.identity());
          context.json(database.read(sql -> new Runs(sql, clock).get(id)));
        });
  }

  private Page<RunView> list(Parameters parameters) {
    Paging paging = Paging.from(parameters);
    RunFilter filter = RunFilter.from(parameters).orElse(null);
    return database.read(
        sql -> {
          Runs runs = new Runs(sql, clock);
          return filter == null
              ? runs.all(parameters.optional("application"), paging)
              : filter
                  .dataset()
                  .find(sql)
                  .map(dataset -> runs.of(dataset.id(), filter.side(), paging))
                  .orElse(new Page<>(List.of(), null));
        });
  }
}
