package dev.wakeline.collector.home;

import dev.wakeline.collector.access.RequestView;
import dev.wakeline.collector.access.Requests;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.Optional;

/**
 * The access requests that wait for an approver, as one concern, so that they crowd out no other.
 */
final class RequestConcerns {
  private RequestConcerns() {}

  static Optional<Concern> of(Person approver, Sql sql, Clock clock) {
    Page<RequestView> waiting =
        new Requests(sql, clock, approver).list(Requests.Scope.WAITING, Paging.first(1));
    boolean alone = waiting.next() == null;
    String summary =
        alone ? "%s asks for access." : "%s asks for access, and other requests wait too.";
    return waiting.items().stream()
        .findFirst()
        .map(
            oldest ->
                new Concern(
                    Concern.Kind.ACCESS_REQUEST,
                    Concern.Why.APPROVES,
                    /* high= */ false,
                    oldest.urn().label(),
                    oldest.urn(),
                    alone ? Long.toString(oldest.id()) : null,
                    summary.formatted(oldest.asker()),
                    oldest.askedAt()));
  }
}
