package dev.wakeline.collector.web;

import dev.wakeline.collector.access.Move;
import dev.wakeline.collector.access.RequestView;
import dev.wakeline.collector.access.State;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.projection.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One request, with the form for what the visitor can do about it.
 *
 * @param refusal why that form has come back, with the note that was typed
 */
record RequestPage(Status status, RequestView.Whole whole, @Nullable String refusal, String note) {
  static final String PATH = "/request";

  static Href href(long id) {
    return Href.to(PATH).with("id", id);
  }

  static String pathOf(Move move) {
    return PATH + "/" + move.lowerCase();
  }

  RequestView request() {
    return whole.request();
  }

  Href action(Move move) {
    return Href.to(pathOf(move)).with("id", request().id());
  }

  /** The asker can go on from one that no longer waits, to ask for longer or again. */
  boolean leadsToAsking() {
    return request().state() != State.WAITING
        && request().state() != State.REPLACED
        && Visit.person().map(Person::name).equals(Optional.of(request().asker()));
  }

  boolean isApproved() {
    return request().state() == State.GRANTED || request().state() == State.NOT_APPLIED;
  }
}
