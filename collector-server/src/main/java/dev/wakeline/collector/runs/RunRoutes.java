package dev.wakeline.collector.runs;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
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
    boolean byInput = parameters.optional("input").isPresent();
    boolean byOutput = parameters.optional("output").isPresent();
    if (byInput && byOutput) {
      throw Problem.badRequest("Give input or output, not both.");
    }
    if (!byInput && !byOutput) {
      return database.read(sql -> new Runs(sql, clock).all(paging));
    }
    DatasetQuery query = DatasetQuery.from(parameters, byInput ? "input" : "output");
    Side side = byInput ? Side.INPUT : Side.OUTPUT;
    return database.read(
        sql ->
            query
                .find(sql)
                .map(dataset -> new Runs(sql, clock).of(dataset.id(), side, paging))
                .orElse(new Page<>(List.of(), null)));
  }
}
