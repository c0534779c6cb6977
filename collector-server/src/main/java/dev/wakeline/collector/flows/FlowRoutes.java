package dev.wakeline.collector.flows;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.Map;

/** The API's routes for schedulers' flows, jobs and executions. */
public final class FlowRoutes {
  private interface Reader {
    Object read(Parameters asked, Sql sql, Clock clock);
  }

  private FlowRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    Map.<String, Reader>of(
            "workflows", FlowTree::read,
            "flow", FlowView::read,
            "job", JobView::read,
            "execution", ExecutionView::read)
        .forEach(
            (route, reader) ->
                routes.get(
                    "/api/v1/" + route,
                    context ->
                        context.json(
                            database.read(
                                sql -> reader.read(new Parameters(context), sql, clock)))));
  }
}
