package dev.wakeline.collector.sync;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import java.time.Clock;

/** The API's routes for sync jobs. */
public final class SyncRoutes {
  public static final String JOB_FILE = "/api/v1/sync-job";

  private SyncRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    new ReadRoutes(routes, database, clock).get("sync-job/plan", SyncPlans::answer);
    routes.get(
        JOB_FILE,
        context -> {
          SyncPlan plan =
              database.read(sql -> SyncPlans.answer(new Parameters(context), sql, clock));
          context.contentType("application/json; charset=utf-8").result(JobFile.print(plan.job()));
        });
  }
}
