package dev.wakeline.collector.web;

import dev.wakeline.collector.access.Holders;
import dev.wakeline.collector.access.Move;
import dev.wakeline.collector.access.RequestDesk;
import dev.wakeline.collector.access.RequestRoutes;
import dev.wakeline.collector.access.Requests;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.ranger.LiveAccess;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pages and forms of access. */
public final class AccessPages {
  private final Pages pages;
  private final RequestDesk desk;
  private final LiveAccess ranger;

  public AccessPages(Pages pages, RequestDesk desk, LiveAccess ranger) {
    this.pages = pages;
    this.desk = desk;
    this.ranger = ranger;
  }

  public void register() {
    RoutesConfig routes = pages.routes();
    routes.get(AccessPage.PATH, context -> showTable(context, AccessPage::newForm));
    routes.post(AccessPage.PATH, this::ask, Access.VIEW);
    pages.get(AccessHistoryPage.PATH, "accessHistory", AccessHistoryPage::read, Access.ADMINISTER);
    routes.get(RequestsPage.PATH, this::showRequests);
    routes.get(RequestPage.PATH, context -> showRequest(context, null, ""));
    for (Move move : Move.values()) {
      routes.post(RequestPage.pathOf(move), context -> make(context, move), Access.VIEW);
    }
  }

  private void showTable(Context context, Function<AccessPage, AccessPage.Form> form) {
    AccessPage page =
        pages
            .database()
            .read(
                sql ->
                    AccessPage.read(
                        Person.of(context), new Parameters(context), sql, pages.clock()));
    Templates.render(
        context,
        "access",
        new AccessPage.Whole(page, form.apply(page), Holders.of(page.table().urn(), ranger)));
  }

  private void ask(Context context) {
    DatasetQuery table = DatasetQuery.from(new Parameters(context), "urn");
    Fields typed = Fields.ofForm(context);
    try {
      goTo(context, desk.ask(context, table, typed));
    } catch (Problem refused) {
      context.status(refused.body().status());
      showTable(
          context,
          page ->
              new AccessPage.Form(
                  typed.exact("reason"), typed.exact("until"), refused.body().detail()));
    }
  }

  private void make(Context context, Move move) {
    long id = RequestRoutes.idIn(context);
    Fields typed = Fields.ofForm(context);
    try {
      desk.make(context, move, id, typed);
      goTo(context, id);
    } catch (Problem refused) {
      context.status(refused.body().status());
      showRequest(context, refused.body().detail(), typed.exact("note"));
    }
  }

  private static void goTo(Context context, long id) {
    context.redirect(RequestPage.href(id).toString(), HttpStatus.SEE_OTHER);
  }

  private void showRequest(Context context, @Nullable String refusal, String note) {
    long id = RequestRoutes.idIn(context);
    pages.show(
        context,
        "request",
        (asked, sql, clock) ->
            new RequestPage(
                Status.read(sql),
                new Requests(sql, clock, Person.of(context)).get(id),
                refusal,
                note));
  }

  private void showRequests(Context context) {
    pages.show(
        context,
        "requests",
        (asked, sql, clock) -> RequestsPage.read(Person.of(context), asked, sql, clock));
  }
}
