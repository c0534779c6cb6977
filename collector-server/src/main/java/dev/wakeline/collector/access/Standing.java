package dev.wakeline.collector.access;

import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request's state by Wakeline's own records, which know nothing of Ranger.
 *
 * @param lapse why it has lapsed, if it has
 */
record Standing(State state, @Nullable String lapse) {

  static Standing of(Request request, Authority authority, Sql sql, Instant now) {
    State state =
        switch (request.status()) {
          case WAITING -> request.isOpenAt(now) ? State.WAITING : State.EXPIRED;
          case APPROVED -> request.isOpenAt(now) ? State.NOT_APPLIED : State.EXPIRED;
          case REJECTED -> State.REJECTED;
          case WITHDRAWN -> State.WITHDRAWN;
          case REVOKED -> State.REVOKED;
          case REPLACED -> State.REPLACED;
        };
    if (!request.isOpenAt(now)) {
      return new Standing(state, null);
    }
    String lapse =
        authority.isShutOut(request.asker())
            ? "The asker's account is disabled."
            : request.pin().lapse(sql).orElse(null);
    return new Standing(lapse == null ? state : State.LAPSED, lapse);
  }

  /** Whether Ranger is to hold its policy. */
  boolean grants() {
    return state == State.NOT_APPLIED;
  }
}
