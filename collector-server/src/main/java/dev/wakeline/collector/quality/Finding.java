package dev.wakeline.collector.quality;

import com.google.common.primitives.Longs;
import dev.wakeline.collector.store.Times;
import org.jspecify.annotations.Nullable;

/**
 * What one check makes of a table.
 *
 * @param evidence true for as long as the state is, so it counts no time from the present
 * @param about null if no one delivery is meant
 * @param quiet whether a failure is too likely to be meant, or is told of in another way, to alert
 * @param waiting whether a query is due, whose answer may change it
 * @param holdsUntil when it may change though nothing else has
 */
record Finding(
    State state,
    String evidence,
    @Nullable Delivered about,
    boolean quiet,
    boolean waiting,
    long holdsUntil) {
  /**
   * A delivery of data that was made, or is owed.
   *
   * @param label tells it from the next
   * @param at when it was made or, if it is owed, expected
   * @param causedSince the earliest that a fault upstream could explain one in it
   * @param seenAt when its state became evident
   */
  record Delivered(String label, long at, long causedSince, long seenAt, @Nullable String runId) {}

  static Finding of(State state, String evidence) {
    return new Finding(state, evidence, null, false, false, Times.FOREVER);
  }

  static Finding passed(String evidence) {
    return of(State.PASSED, evidence);
  }

  static Finding failed(String evidence) {
    return of(State.FAILED, evidence);
  }

  static Finding unknown(String evidence) {
    return of(State.UNKNOWN, evidence);
  }

  Finding on(Delivered delivery) {
    return new Finding(state, evidence, delivery, quiet, waiting, holdsUntil);
  }

  Finding quietly() {
    return new Finding(state, evidence, about, true, waiting, holdsUntil);
  }

  Finding awaitingAQuery() {
    return new Finding(state, evidence, about, quiet, true, holdsUntil);
  }

  Finding until(long time) {
    return new Finding(state, evidence, about, quiet, waiting, Math.min(holdsUntil, time));
  }

  /** For what no event announces. The longer it has lasted, the less often it is looked at. */
  Finding untilALaterLook(long since, long now) {
    return until(now + Longs.constrainToRange((now - since) / 4, Phrases.MINUTE, Phrases.DAY));
  }
}
