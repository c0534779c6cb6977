package dev.wakeline.collector.web;

import dev.wakeline.collector.cost.CostRoutes;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.PriceChange;
import dev.wakeline.collector.cost.PriceList;
import dev.wakeline.collector.cost.StorageRoutes;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The routes of the forms that change the bill. A refused one comes back with the reason. */
public final class PriceRoutes {
  static final String CONFIGURE = PricesPage.PATH + "/settings";
  static final String CHANGE = PricesPage.PATH + "/change";
  static final String CHANGE_STORAGE = PricesPage.PATH + "/storage";
  static final String CLOSE = CostsPage.PATH + "/close";
  static final String REOPEN = CostsPage.PATH + "/reopen";

  private final Database database;
  private final Clock clock;
  private final CostRoutes costs;

  public PriceRoutes(Database database, Clock clock, CostRoutes costs) {
    this.database = database;
    this.clock = clock;
    this.costs = costs;
  }

  public void register(RoutesConfig routes) {
    routes.get(PricesPage.PATH, context -> show(context, null, null));
    onPost(
        routes,
        CONFIGURE,
        (context, form) -> {
          costs.configure(context, form);
          context.redirect(PricesPage.PATH, HttpStatus.SEE_OTHER);
        });
    onPost(routes, CHANGE, this::change);
    onPost(routes, CHANGE_STORAGE, this::changeStorage);
    routes.post(CLOSE, context -> toBill(context, costs::close));
    routes.post(REOPEN, context -> toBill(context, costs::reopen));
  }

  private void onPost(RoutesConfig routes, String path, BiConsumer<Context, Parameters> action) {
    routes.post(
        path,
        context -> {
          try {
            action.accept(context, Parameters.withForm(context));
          } catch (Problem refused) {
            context.status(refused.body().status());
            show(context, null, refused.body().detail());
          }
        });
  }

  private void change(Context context, Parameters form) {
    PriceChange.Effect effect =
        form.flag("remove") ? costs.removePrice(context, form) : costs.setPrice(context, form);
    if (form.flag("preview")) {
      show(context, effect, null);
    } else {
      context.redirect(PricesPage.PATH, HttpStatus.SEE_OTHER);
    }
  }

  private void changeStorage(Context context, Parameters form) {
    if (form.flag("remove")) {
      StorageRoutes.removePrice(context, form, database);
    } else {
      StorageRoutes.setPrice(context, form, database);
    }
    context.redirect(PricesPage.PATH, HttpStatus.SEE_OTHER);
  }

  private static void toBill(Context context, BiConsumer<Context, Parameters> action) {
    Parameters form = Parameters.withForm(context);
    action.accept(context, form);
    context.redirect(
        CostsPage.href(form.required("month", Period::parseMonth)).toString(),
        HttpStatus.SEE_OTHER);
  }

  private void show(
      Context context, PriceChange.@Nullable Effect preview, @Nullable String refusal) {
    Templates.render(
        context,
        "prices",
        database.read(
            sql -> {
              PriceList.View list = new PriceList(sql).view();
              return new PricesPage(
                  Status.read(sql),
                  list,
                  list.billing().dayOf(clock.instant()),
                  Parameters.withForm(context),
                  preview,
                  refusal);
            }));
  }
}
