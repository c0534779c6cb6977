package dev.wakeline.collector.web;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.access.Approvers;
import dev.wakeline.collector.access.EndDate;
import dev.wakeline.collector.access.Holders;
import dev.wakeline.collector.access.RequestDesk;
import dev.wakeline.collector.access.RequestView;
import dev.wakeline.collector.access.Requests;
import dev.wakeline.collector.access.State;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the catalog knows of access to one table. Who has it is asked of Ranger afterwards.
 *
 * @param own the visitor's requests that wait or grant
 * @param obstacle why the visitor cannot ask for it, if that is so
 */
record AccessPage(
    Status status,
    Dataset table,
    Approvers approvers,
    List<RequestView> own,
    Page<RequestView> requests,
    @Nullable String obstacle,
    EndDate today) {
  static final String PATH = "/access";

  private static final int REQUESTS_SHOWN = 10;
  private static final int USUAL_DAYS = 30;

  /** The form's fields, and why it has come back, if it has. */
  record Form(String reason, String until, @Nullable String refusal) {}

  /** All that the template needs. */
  record Whole(AccessPage page, Form form, Holders holders) {}

  static AccessPage read(Person visitor, Parameters asked, Sql sql, Clock clock) {
    Dataset table = DatasetQuery.from(asked, "urn").get(sql);
    Requests requests = new Requests(sql, clock, visitor);
    return new AccessPage(
        Status.read(sql),
        table,
        requests.approversOf(table.urn()),
        requests.ownOpenFor(table.urn()),
        requests.forName(table.urn(), Paging.first(REQUESTS_SHOWN)),
        RequestDesk.obstacleTo(visitor, table, sql).orElse(null),
        EndDate.today(sql, clock.instant()));
  }

  static Href href(Urn table) {
    return Href.to(PATH).with("urn", table);
  }

  Href history() {
    return Href.to(AccessHistoryPage.PATH)
        .with("urn", table.urn())
        .with("incarnation", table.dropped() ? table.incarnation() : null);
  }

  boolean isWaiting() {
    return own.stream().anyMatch(request -> request.state() == State.WAITING);
  }

  LocalDate latestDay() {
    return today.lastDay().plusDays(EndDate.MAX_DAYS);
  }

  /** For a month, or for a month more. */
  Form newForm() {
    LocalDate start = own.stream().map(RequestView::lastDay).findFirst().orElse(today.lastDay());
    return new Form("", Comparators.min(start.plusDays(USUAL_DAYS), latestDay()).toString(), null);
  }
}
