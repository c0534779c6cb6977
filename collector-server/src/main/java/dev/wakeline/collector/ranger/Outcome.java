package dev.wakeline.collector.ranger;

import dev.wakeline.collector.ranger.PolicyState.Status;
import org.jspecify.annotations.Nullable;

/** What came of one try at a policy. */
record Outcome(Status status, @Nullable String reason) {
  static Outcome refused(String reason) {
    return new Outcome(Status.REFUSED, reason);
  }

  static Outcome overruled(String reason) {
    return new Outcome(Status.OVERRULED, reason);
  }
}
