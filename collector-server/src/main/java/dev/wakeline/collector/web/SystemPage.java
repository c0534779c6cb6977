package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.systems.SystemDetails;
import dev.wakeline.collector.systems.SystemId;
import dev.wakeline.collector.systems.SystemRoutes;
import dev.wakeline.collector.systems.Systems;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;

/** One cluster or database server, with its databases, contacts and inventory. */
record SystemPage(Status status, SystemDetails details, Pager pager) {
  static final String PATH = "/system";
  static final String CONTACTS = "/system/contacts";

  static SystemPage read(Parameters parameters, Sql sql, Clock clock) {
    SystemDetails details = new Systems(sql, clock).get(parameters);
    return new SystemPage(
        Status.read(sql),
        details,
        Pager.of(
            Href.keeping(PATH, parameters, "id", "limit"),
            "cursor",
            Paging.from(parameters),
            new Page<>(details.items(), details.next())));
  }

  static void setContacts(Context context, Database database, Clock clock) {
    Parameters form = Parameters.withForm(context);
    SystemRoutes.setContacts(context, form, database, clock);
    context.redirect(href(form.required("id", SystemId::parse)).toString(), HttpStatus.SEE_OTHER);
  }

  static Href href(SystemId system) {
    return Href.to(PATH).with("id", system);
  }

  Href tablesOf(SystemDetails.Database database) {
    String name = database.name();
    return Href.to("/").with("q", details.system().id() + "/" + (name.isEmpty() ? "" : name + "."));
  }
}
