package dev.wakeline.collector.cost;

import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;

/** The API's routes for the storage bill and its prices. */
public final class StorageRoutes {
  private StorageRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    routes.get("/api/v1/costs/storage", context -> bill(context, database, clock));
    routes.post(
        "/api/v1/storage-prices",
        context -> {
          setPrice(context, Parameters.withJson(context, StoragePrice.FIELDS), database);
          context.json(database.read(sql -> new PriceList(sql).view()));
        });
    routes.delete(
        "/api/v1/storage-prices",
        context -> {
          removePrice(context, new Parameters(context), database);
          context.json(database.read(sql -> new PriceList(sql).view()));
        });
  }

  public static void setPrice(Context context, Parameters fields, Database database) {
    database.change(sql -> new StoragePrices(sql).set(fields));
    BillEdits.storagePriceSet(fields).attachTo(context);
  }

  public static void removePrice(Context context, Parameters fields, Database database) {
    database.change(sql -> new StoragePrices(sql).remove(fields));
    BillEdits.storagePriceRemoved(fields).attachTo(context);
  }

  private static void bill(Context context, Database database, Clock clock) {
    Parameters parameters = new Parameters(context);
    boolean asCsv = Csv.isWanted(parameters);
    Paging paging = asCsv ? Paging.first(Integer.MAX_VALUE - 1) : Paging.from(parameters);
    StorageBill bill =
        database.read(
            sql -> StorageBill.whole(Period.from(parameters, sql, clock), sql, clock).page(paging));
    if (asCsv) {
      bill.toCsv()
          .send(context, "storage-%s-%s.csv".formatted(bill.period().from(), bill.period().to()));
    } else {
      context.json(bill);
    }
  }
}
