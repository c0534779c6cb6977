package dev.wakeline.collector.access;

import dev.wakeline.collector.http.Person;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request as it is stored. That it has expired or lapsed is worked out on reading.
 *
 * @param decision its approval or rejection
 * @param ending its withdrawal, its revocation, or the approval that replaced it
 */
record Request(
    long id,
    String asker,
    Pin pin,
    String reason,
    EndDate end,
    Instant askedAt,
    Status status,
    @Nullable Step decision,
    @Nullable Step ending) {

  /** The last thing that someone did about it. */
  enum Status {
    WAITING,
    APPROVED,
    REJECTED,
    WITHDRAWN,
    REVOKED,
    REPLACED
  }

  boolean isBy(Person person) {
    return asker.equals(person.name());
  }

  /** Whether it waits or is approved, and its time is not up. */
  boolean isOpenAt(Instant now) {
    return (status == Status.WAITING || status == Status.APPROVED) && now.isBefore(end.end());
  }
}
