package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.alerts.Symptom;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a check stood when it was last made, and what was said of it.
 *
 * @param since when it came into this state
 * @param armedAt since when a failure of it is news; null if none is
 * @param told whether an alert has named the failure that is going on
 * @param cause the table upstream whose alert stands for this failure too
 * @param alertDue when it is to be decided who hears of the failure
 */
record Result(
    String name,
    String title,
    Symptom.Kind symptom,
    Finding finding,
    long since,
    @Nullable Long armedAt,
    boolean told,
    @Nullable Urn cause,
    @Nullable Long alertDue) {
  /** Word of an older failure is history, and wakes nobody. */
  private static final long NEWS_FOR = Phrases.DAY;

  /**
   * A built-in check has to pass before its failure is news, so an import or an upgrade raises
   * nothing. After a failure any check has to pass again.
   */
  static Result of(Examination.Check check, Optional<Result> before, long now) {
    Finding found = check.finding();
    Rule rule = check.rule();
    Result last =
        before.orElseGet(
            () ->
                new Result(
                    check.name(),
                    check.title(),
                    check.symptom(),
                    found,
                    now,
                    rule == null ? null : Long.valueOf(Times.BEGINNING),
                    false,
                    null,
                    null));
    Result next =
        new Result(
            check.name(),
            check.title(),
            check.symptom(),
            found,
            last.finding.state() == found.state() ? last.since : now,
            last.armedAt,
            last.told,
            last.cause,
            last.alertDue);
    if (found.state() == State.PASSED) {
      return next.with(requireNonNullElse(last.armedAt, now), false, null, null);
    } else if (found.state() != State.FAILED || found.quiet()) {
      // An alert that is waiting has no grounds now, and may have again.
      return last.alertDue == null ? next : next.with(Times.BEGINNING, false, null, null);
    } else if (last.armedAt == null) {
      return next;
    }
    // One who sets a limit wants to hear that it is past, however long ago that was.
    boolean asked = rule != null && before.isEmpty();
    boolean news = asked || next.about().seenAt() >= Math.max(last.armedAt, now - NEWS_FOR);
    return next.with(null, false, null, news ? Long.valueOf(now) : null);
  }

  Result toldOf(@Nullable Urn upstream) {
    return with(null, true, upstream, null);
  }

  Result heldUntil(long time) {
    return with(armedAt, told, cause, time);
  }

  private Result with(
      @Nullable Long armed, boolean wasTold, @Nullable Urn upstream, @Nullable Long due) {
    return new Result(name, title, symptom, finding, since, armed, wasTold, upstream, due);
  }

  /** For a failure, which is always about something. */
  Finding.Delivered about() {
    return requireNonNull(finding.about());
  }

  boolean fails() {
    return finding.state() == State.FAILED;
  }
}
