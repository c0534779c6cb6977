package dev.wakeline.collector.accounting;

import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.DatasetQuery;
import java.util.function.Function;

/** The API's routes for applications, the cost of a run or a table, and coverage. */
public final class AccountingRoutes {
  private AccountingRoutes() {}

  public static void register(ReadRoutes api) {
    api.get(
        "applications",
        (asked, sql, clock) ->
            ApplicationList.read(
                ApplicationQuery.from(asked, sql, clock), Paging.from(asked), sql));
    api.get(
        "application",
        (asked, sql, clock) -> ApplicationViews.read(id(asked), Paging.from(asked), sql, clock));
    api.get("run/cost", (asked, sql, clock) -> RunCosts.read(id(asked), sql));
    api.get(
        "dataset/cost",
        (asked, sql, clock) ->
            TableAccount.of(
                DatasetQuery.from(asked, "urn").get(sql),
                Period.from(asked, sql, clock),
                sql,
                clock));
    api.get("coverage", CoverageReports::read);
  }

  private static String id(Parameters parameters) {
    return parameters.required("id", Function.identity());
  }
}
