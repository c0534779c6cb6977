package dev.wakeline.collector.access;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.ranger.LiveAccess;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;

/** The API's routes for access. Who may do what to a request does not go by role alone. */
public final class RequestRoutes {
  private final Database database;
  private final Clock clock;
  private final RequestDesk desk;
  private final LiveAccess ranger;

  public RequestRoutes(Database database, Clock clock, RequestDesk desk, LiveAccess ranger) {
    this.database = database;
    this.clock = clock;
    this.desk = desk;
    this.ranger = ranger;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/access", this::holders);
    routes.get("/api/v1/requests", this::list);
    routes.post("/api/v1/requests", this::ask, Access.VIEW);
    routes.get("/api/v1/request", context -> answer(context, idIn(context)));
    for (Move move : Move.values()) {
      routes.post(
          "/api/v1/request/" + move.lowerCase(), context -> make(context, move), Access.VIEW);
    }
  }

  private void holders(Context context) {
    DatasetQuery table = DatasetQuery.from(new Parameters(context), "urn");
    context.json(Holders.of(database.read(table::get).urn(), ranger));
  }

  private void list(Context context) {
    Parameters asked = new Parameters(context);
    context.json(
        database.read(
            sql -> new Requests(sql, clock, Person.of(context)).list(asked, Paging.from(asked))));
  }

  private void ask(Context context) {
    List<String> fields = List.of("urn", "reason", "until");
    DatasetQuery table = DatasetQuery.from(Parameters.withJson(context, fields), "urn");
    answer(context, desk.ask(context, table, Fields.ofJson(context.body(), fields)));
  }

  private void make(Context context, Move move) {
    long id = idIn(context);
    String body = context.body();
    desk.make(context, move, id, Fields.ofJson(body.isBlank() ? "{}" : body, List.of("note")));
    answer(context, id);
  }

  private void answer(Context context, long id) {
    context.json(database.read(sql -> new Requests(sql, clock, Person.of(context)).get(id)));
  }

  public static long idIn(Context context) {
    return new Parameters(context)
        .number("id", Integer.MAX_VALUE)
        .orElseThrow(() -> Problem.badRequest("The parameter id is needed."));
  }
}
