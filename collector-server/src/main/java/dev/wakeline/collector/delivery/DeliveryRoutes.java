package dev.wakeline.collector.delivery;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The API's routes for channels and subscriptions. */
public final class DeliveryRoutes {
  private record TestResult(boolean delivered, @Nullable String error) {}

  private final Database database;
  private final Clock clock;
  private final Courier courier;

  public DeliveryRoutes(Database database, Clock clock, Courier courier) {
    this.database = database;
    this.clock = clock;
    this.courier = courier;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        "/api/v1/channels",
        context ->
            context.json(
                new Page<>(database.read(sql -> new Channels(sql).list(clock.instant())), null)),
        Access.ADMINISTER);
    routes.post("/api/v1/channels", context -> save(context, Channels::add));
    routes.put("/api/v1/channel", context -> save(context, Channels::replace));
    routes.delete(
        "/api/v1/channel",
        context -> {
          String name = name(context);
          context.json(Map.of("withdrawn", database.write(sql -> new Channels(sql).remove(name))));
          DeliveryEdits.removed(name).attachTo(context);
        });
    routes.post(
        "/api/v1/channel/test",
        context -> {
          Optional<String> error =
              courier.test(name(context), new Parameters(context).optional("to").orElse(""));
          DeliveryEdits.tested(name(context)).attachTo(context);
          context.json(new TestResult(error.isEmpty(), error.orElse(null)));
        });
    routes.get(
        "/api/v1/subscriptions",
        context -> {
          Paging paging = Paging.from(new Parameters(context));
          context.json(database.read(sql -> new Subscriptions(sql).list(paging)));
        },
        Access.ADMINISTER);
    routes.post(
        "/api/v1/subscriptions",
        context -> {
          Fields fields = Fields.ofJson(context.body(), Subscriptions.FIELDS);
          Subscription added =
              database.write(sql -> new Subscriptions(sql).add(fields, clock.instant()));
          DeliveryEdits.subscribed(added).attachTo(context);
          context.json(added);
        });
    routes.delete(
        "/api/v1/subscription",
        context -> {
          long id = new Parameters(context).required("id", Long::valueOf);
          Subscription removed = database.write(sql -> new Subscriptions(sql).remove(id));
          DeliveryEdits.unsubscribed(removed).attachTo(context);
          context.json(removed);
        });
  }

  private void save(Context context, BiFunction<Channels, Fields, String> change) {
    Fields fields = Fields.ofJson(context.body(), Channel.FIELDS);
    ChannelView saved =
        database.write(
            sql -> {
              Channels channels = new Channels(sql);
              return channels.view(change.apply(channels, fields), clock.instant());
            });
    courier.wake();
    DeliveryEdits.saved(saved.name()).attachTo(context);
    context.json(saved);
  }

  private static String name(Context context) {
    return new Parameters(context).required("name", Function.identity());
  }
}
