package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.people.Handovers;
import dev.wakeline.collector.people.Holder;
import dev.wakeline.collector.people.Holdings;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;

/** The catalog by person, and the handover of what one of them holds. */
public final class PeoplePages {
  static final String LIST = "/people";
  static final String ONE = "/person";

  record Everyone(Status status, String part, List<Holder> holders, Pager pager) {}

  record One(Status status, Holdings holdings, boolean mayHandOver, Pager pager) {
    List<ShownHit> hits() {
      return holdings.items().stream().map(hit -> ShownHit.of(hit, List.of())).toList();
    }
  }

  private final Pages pages;
  private final Handovers handovers;

  public PeoplePages(Pages pages, Handovers handovers) {
    this.pages = pages;
    this.handovers = handovers;
  }

  static Href href(String name) {
    return Href.to(ONE).with("name", name);
  }

  static String inWords(Holdings.Place place) {
    return switch (place) {
      case ADMIN -> Say.text("domain admin");
      case DEVELOPER -> Say.text("developer");
      case CONTACT -> Say.text("contact");
    };
  }

  public void register() {
    pages.get(LIST, "people", (asked, sql, clock) -> everyone(asked, sql));
    pages.get(ONE, "person", PeoplePages::one);
    pages.routes().get(HandoverPage.PATH, this::preview);
    // A viewer may be the admin of a domain.
    pages.routes().post(HandoverPage.PATH, this::handOver, Access.VIEW);
  }

  private static Everyone everyone(Parameters asked, Sql sql) {
    Page<Holder> page = Holder.list(asked, sql);
    return new Everyone(
        Status.read(sql),
        asked.optional("q").orElse(""),
        page.items(),
        Pager.of(Href.keeping(LIST, asked, "q", "limit"), "cursor", Paging.from(asked), page));
  }

  private static One one(Parameters asked, Sql sql, Clock clock) {
    Person visitor = Visit.person().orElseThrow();
    Holdings holdings = Holdings.read(asked, visitor, sql, clock);
    return new One(
        Status.read(sql),
        holdings,
        visitor.may(Access.EDIT) || !HandoverPage.domainsOpenTo(visitor, sql).isEmpty(),
        Pager.of(
            Href.keeping(ONE, asked, "name", "limit"),
            "cursor",
            Paging.from(asked),
            new Page<>(holdings.items(), holdings.next())));
  }

  private void preview(Context context) {
    HandoverForm form = HandoverForm.in(context);
    pages.show(context, "handover", (asked, sql, clock) -> HandoverPage.preview(form, sql));
  }

  private void handOver(Context context) {
    HandoverForm form = HandoverForm.in(context);
    try {
      var done = handovers.carryOut(form.order(), context);
      pages.show(context, "handover", (asked, sql, clock) -> HandoverPage.done(form, done, sql));
    } catch (Problem refused) {
      context.status(refused.body().status());
      pages.show(
          context, "handover", (asked, sql, clock) -> HandoverPage.refused(form, refused, sql));
    }
  }
}
