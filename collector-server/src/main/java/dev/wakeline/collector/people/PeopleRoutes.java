package dev.wakeline.collector.people;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;

/** The API's routes for people and handovers. */
public final class PeopleRoutes {
  private final Database database;
  private final Clock clock;
  private final Handovers handovers;

  public PeopleRoutes(Database database, Clock clock, Handovers handovers) {
    this.database = database;
    this.clock = clock;
    this.handovers = handovers;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/people", this::list);
    routes.get("/api/v1/person", this::show);
    routes.get("/api/v1/handover", this::preview);
    // A viewer may be the admin of a domain.
    routes.post("/api/v1/handover", this::handOver, Access.VIEW);
  }

  private void list(Context context) {
    context.json(database.read(sql -> Holder.list(new Parameters(context), sql)));
  }

  private void show(Context context) {
    context.json(
        database.read(
            sql -> Holdings.read(new Parameters(context), Person.of(context), sql, clock)));
  }

  private void preview(Context context) {
    Person person = Person.of(context);
    HandoverOrder order = HandoverOrder.from(new Parameters(context), person);
    context.json(database.read(sql -> Handover.plan(order, person, sql)));
  }

  private void handOver(Context context) {
    Parameters asked = Parameters.withJson(context, HandoverOrder.FIELDS);
    context.json(handovers.carryOut(HandoverOrder.from(asked, Person.of(context)), context));
  }
}
