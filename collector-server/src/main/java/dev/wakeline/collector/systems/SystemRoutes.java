package dev.wakeline.collector.systems;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** The API's routes for systems. */
public final class SystemRoutes {
  private SystemRoutes() {}

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    ReadRoutes api = new ReadRoutes(routes, database, clock);
    api.get("systems", (asked, sql, now) -> new Systems(sql, now).list(Paging.from(asked)));
    api.get("system", (asked, sql, now) -> new Systems(sql, now).get(asked));
    routes.put(
        "/api/v1/system/contacts",
        context -> {
          Parameters fields = Parameters.withJson(context, List.of("id", "contacts"));
          context.json(Map.of("contacts", setContacts(context, fields, database, clock)));
        },
        Access.EDIT);
  }

  /** Reads id and contacts. */
  @CanIgnoreReturnValue
  public static List<String> setContacts(
      Context context, Parameters fields, Database database, Clock clock) {
    List<String> contacts = database.write(sql -> new Systems(sql, clock).setContacts(fields));
    new Edit(fields.required("id", SystemId::parse).toString(), "set the contacts to " + contacts)
        .attachTo(context);
    return contacts;
  }
}
