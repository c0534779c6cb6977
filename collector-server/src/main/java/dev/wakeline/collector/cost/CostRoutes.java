package dev.wakeline.collector.cost;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.YearMonth;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The API's routes for the bill, its prices and its closings. */
public final class CostRoutes {
  private final Database database;
  private final Clock clock;
  private final Runnable awaitProjector;

  /** {@code awaitProjector} waits a moment for the pending events to be applied. */
  public CostRoutes(Database database, Clock clock, Runnable awaitProjector) {
    this.database = database;
    this.clock = clock;
    this.awaitProjector = awaitProjector;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/costs", this::ranking);
    routes.get("/api/v1/billing", context -> context.json(view()));
    routes.put(
        "/api/v1/billing",
        context -> {
          configure(context, Parameters.withJson(context, PriceList.SETTINGS));
          context.json(view());
        });
    routes.post(
        "/api/v1/prices",
        context -> context.json(setPrice(context, Parameters.withJson(context, Price.FIELDS))));
    routes.delete(
        "/api/v1/prices", context -> context.json(removePrice(context, new Parameters(context))));
    routes.post(
        "/api/v1/closed-months",
        context -> {
          close(context, new Parameters(context));
          context.json(view());
        });
    routes.delete(
        "/api/v1/closed-months",
        context -> {
          reopen(context, new Parameters(context));
          context.json(view());
        });
  }

  private void ranking(Context context) {
    Parameters parameters = new Parameters(context);
    RankingQuery query = database.read(sql -> RankingQuery.from(parameters, sql, clock));
    if (Csv.isWanted(parameters)) {
      String name =
          "cost-by-%s-%s-%s.csv"
              .formatted(
                  Ascii.toLowerCase(query.by().name()), query.period().from(), query.period().to());
      RankingCsv.of(database.read(sql -> new Rankings(sql, clock, query).whole()), query)
          .send(context, name);
    } else {
      context.json(
          database.read(sql -> new Rankings(sql, clock, query).page(Paging.from(parameters))));
    }
  }

  private PriceList.View view() {
    return database.read(sql -> new PriceList(sql).view());
  }

  public void configure(Context context, Parameters fields) {
    database.change(sql -> new PriceList(sql).configure(fields));
    BillEdits.configured(fields).attachTo(context);
    awaitProjector.run();
  }

  @CanIgnoreReturnValue
  public PriceChange.Effect setPrice(Context context, Parameters fields) {
    return change(context, fields, PriceList::setting, BillEdits::priceSet);
  }

  @CanIgnoreReturnValue
  public PriceChange.Effect removePrice(Context context, Parameters fields) {
    return change(context, fields, PriceList::removing, BillEdits::priceRemoved);
  }

  /** The effect is worked out on a snapshot, so that it does not hold up ingest. */
  private PriceChange.Effect change(
      Context context,
      Parameters fields,
      BiFunction<PriceList, Parameters, PriceChange> change,
      Function<Parameters, Edit> edit) {
    Function<Sql, PriceChange> checked = sql -> change.apply(new PriceList(sql), fields);
    PriceChange.Effect effect = database.read(sql -> checked.apply(sql).effect(clock.instant()));
    if (!fields.flag("preview")) {
      database.change(sql -> checked.apply(sql).make());
      edit.apply(fields).attachTo(context);
    }
    return effect;
  }

  public void close(Context context, Parameters fields) {
    YearMonth month = fields.required("month", Period::parseMonth);
    if (fields.flag("preview")) {
      database.change(sql -> new Closings(sql, clock).check(month));
    } else {
      database.change(sql -> new Closings(sql, clock).close(month));
      BillEdits.closed(month).attachTo(context);
    }
  }

  public void reopen(Context context, Parameters fields) {
    YearMonth month = fields.required("month", Period::parseMonth);
    database.change(sql -> new Closings(sql, clock).reopen(month));
    BillEdits.reopened(month).attachTo(context);
  }
}
