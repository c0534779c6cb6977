package dev.wakeline.collector.alerts;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;

/** The API's routes for alerts. */
public final class AlertRoutes {
  private final Database database;
  private final Clock clock;

  public AlertRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get(
        "/api/v1/alerts",
        context ->
            context.json(
                database.read(
                    sql ->
                        new AlertFeed(sql, clock)
                            .seenBy(Person.of(context))
                            .list(new Parameters(context)))));
    routes.get(
        "/api/v1/alert",
        context ->
            context.json(
                database.read(
                    sql ->
                        new AlertFeed(sql, clock)
                            .seenBy(Person.of(context))
                            .get(AlertFeed.idIn(new Parameters(context))))));
    routes.post(
        "/api/v1/alert/acknowledge", context -> answer(context, Answer.ACKNOWLEDGE), Access.EDIT);
    routes.post("/api/v1/alert/mute", context -> answer(context, Answer.MUTE), Access.EDIT);
    routes.post("/api/v1/alert/unmute", context -> answer(context, Answer.UNMUTE), Access.EDIT);
  }

  private void answer(Context context, Answer answer) {
    context.json(answer.give(context, new Parameters(context), database, clock));
  }
}
