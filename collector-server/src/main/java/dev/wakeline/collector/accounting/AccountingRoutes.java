package dev.wakeline.collector.accounting;

import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The API's routes for applications, the cost of a run or a table, and coverage. */
public final class AccountingRoutes {
  private final Database database;
  private final Clock clock;

  public AccountingRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    get(
        routes,
        "applications",
        (asked, sql) ->
            ApplicationList.read(
                ApplicationQuery.from(asked, sql, clock), Paging.from(asked), sql));
    get(
        routes,
        "application",
        (asked, sql) -> ApplicationViews.read(id(asked), Paging.from(asked), sql, clock));
    get(routes, "run/cost", (asked, sql) -> RunCosts.read(id(asked), sql));
    get(
        routes,
        "dataset/cost",
        (asked, sql) ->
            TableAccount.of(
                DatasetQuery.from(asked, "urn").get(sql),
                Period.from(asked, sql, clock),
                sql,
                clock));
    get(routes, "coverage", (asked, sql) -> CoverageReports.read(asked, sql, clock));
  }

  private void get(RoutesConfig routes, String route, BiFunction<Parameters, Sql, Object> answer) {
    routes.get(
        "/api/v1/" + route,
        context -> context.json(database.read(sql -> answer.apply(new Parameters(context), sql))));
  }

  private static String id(Parameters parameters) {
    return parameters.required("id", Function.identity());
  }
}
