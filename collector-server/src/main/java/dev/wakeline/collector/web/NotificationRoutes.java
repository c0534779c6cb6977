package dev.wakeline.collector.web;

import com.google.common.collect.Maps;
import dev.wakeline.collector.delivery.Channels;
import dev.wakeline.collector.delivery.Courier;
import dev.wakeline.collector.delivery.DeliveryEdits;
import dev.wakeline.collector.delivery.Subscriptions;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.web.NotificationsPage.Remark;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The routes of the notifications page. A refused form comes back with the reason. */
public final class NotificationRoutes {
  static final String SAVE = NotificationsPage.PATH + "/save";
  static final String REMOVE = NotificationsPage.PATH + "/remove";
  static final String TEST = NotificationsPage.PATH + "/test";
  static final String SUBSCRIBE = NotificationsPage.PATH + "/subscribe";
  static final String UNSUBSCRIBE = NotificationsPage.PATH + "/unsubscribe";

  private static final List<String> NOT_SECRET =
      List.of("name", "user", "from", "channel", "kind", "target", "address", "highOnly");

  private interface Change {
    Edit apply(Sql sql, Fields fields, Parameters parameters);
  }

  private final Database database;
  private final Clock clock;
  private final Courier courier;

  public NotificationRoutes(Database database, Clock clock, Courier courier) {
    this.database = database;
    this.clock = clock;
    this.courier = courier;
  }

  public void register(RoutesConfig routes) {
    routes.get(NotificationsPage.PATH, context -> show(context, null, Map.of()), Access.ADMINISTER);
    routes.post(TEST, this::test);
    onPost(
        routes,
        SAVE,
        (sql, fields, parameters) ->
            DeliveryEdits.saved(
                parameters.optional("replace").isPresent()
                    ? new Channels(sql).replace(fields)
                    : new Channels(sql).add(fields)));
    onPost(
        routes,
        REMOVE,
        (sql, fields, parameters) -> {
          new Channels(sql).remove(fields.text("name"));
          return DeliveryEdits.removed(fields.text("name"));
        });
    onPost(
        routes,
        SUBSCRIBE,
        (sql, fields, parameters) ->
            DeliveryEdits.subscribed(new Subscriptions(sql).add(fields, clock.instant())));
    onPost(
        routes,
        UNSUBSCRIBE,
        (sql, fields, parameters) ->
            DeliveryEdits.unsubscribed(
                new Subscriptions(sql).remove(parameters.required("id", Long::valueOf))));
  }

  private void onPost(RoutesConfig routes, String path, Change change) {
    routes.post(
        path,
        context -> {
          Fields fields = Fields.ofForm(context);
          try {
            database
                .write(sql -> change.apply(sql, fields, new Parameters(context)))
                .attachTo(context);
            courier.wake();
            context.redirect(NotificationsPage.PATH, HttpStatus.SEE_OTHER);
          } catch (Problem refused) {
            refuse(context, refused, fields);
          }
        });
  }

  private void test(Context context) throws InterruptedException {
    Fields fields = Fields.ofForm(context);
    String name = fields.text("name");
    try {
      Remark remark =
          courier
              .test(name, fields.text("to"))
              .map(error -> new Remark(true, "The test of " + name + " failed. " + error))
              .orElse(new Remark(false, name + " took the test message."));
      DeliveryEdits.tested(name).attachTo(context);
      show(context, remark, Map.of());
    } catch (Problem refused) {
      refuse(context, refused, fields);
    }
  }

  private void refuse(Context context, Problem problem, Fields fields) {
    context.status(problem.body().status());
    show(context, new Remark(true, problem.body().detail()), Maps.toMap(NOT_SECRET, fields::text));
  }

  private void show(Context context, @Nullable Remark remark, Map<String, String> typed) {
    Parameters parameters = new Parameters(context);
    Templates.render(
        context,
        "notifications",
        database.read(
            sql ->
                NotificationsPage.read(
                    parameters, sql, clock.instant(), courier.site(), remark, typed)));
  }
}
