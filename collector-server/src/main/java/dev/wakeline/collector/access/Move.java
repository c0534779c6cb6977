package dev.wakeline.collector.access;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Person;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What someone can do about a request. */
public enum Move {
  APPROVE(Request.Status.APPROVED, "approved"),
  REJECT(Request.Status.REJECTED, "rejected"),
  /** The asker takes back a request, or gives up a grant. */
  WITHDRAW(Request.Status.WITHDRAWN, "withdrew"),
  REVOKE(Request.Status.REVOKED, "revoked");

  private final Request.Status result;
  private final String done;

  Move(Request.Status result, String done) {
    this.result = result;
    this.done = done;
  }

  Request.Status result() {
    return result;
  }

  /** For the audit log. */
  String done() {
    return done;
  }

  /** Why the person may not make it, whatever the request's state. */
  Optional<String> barTo(Person person, Request request, Authority authority) {
    return Optional.ofNullable(
        switch (this) {
          case APPROVE, REJECT -> barToDeciding(person, request, authority.approversOf(request));
          case WITHDRAW -> request.isBy(person) ? null : "Only the one who asked can withdraw it.";
          case REVOKE ->
              authority.oversees(person, request.pin().name())
                  ? null
                  : "Only the domain's admins and Wakeline's can revoke it.";
        });
  }

  private static @Nullable String barToDeciding(
      Person person, Request request, Approvers approvers) {
    if (request.isBy(person)) {
      return "Nobody decides on their own request.";
    } else if (approvers.include(person)) {
      return null;
    } else if (person.equals(Person.TOKEN_HOLDER) && !approvers.ofDomain()) {
      return "The admin token cannot decide on an admin's request. Another admin must, under their own name.";
    }
    return "Only its approvers can decide on it.";
  }

  /** One that has lapsed can still be ended, since its table may come back. */
  boolean suits(Request request, State state, Instant now) {
    return switch (this) {
      case APPROVE, REJECT -> state == State.WAITING;
      case WITHDRAW -> request.isOpenAt(now);
      case REVOKE -> request.isOpenAt(now) && request.status() == Request.Status.APPROVED;
    };
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
