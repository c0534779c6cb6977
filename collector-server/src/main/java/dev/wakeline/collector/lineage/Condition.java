package dev.wakeline.collector.lineage;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * How an edge, or all that a job does to a target, stands.
 *
 * @param note the evidence, in words; null where the state says it all
 */
public record Condition(EdgeState state, @Nullable String note) {
  static final Condition CURRENT = new Condition(EdgeState.CURRENT, null);

  static Condition removed(long at) {
    return new Condition(
        EdgeState.ENDED, "Its job was removed from the scheduler on " + day(at) + ".");
  }

  static Condition stale(long period, long lastRun, String listener) {
    return new Condition(
        EdgeState.STALE,
        "Its job wrote the target about every %s until %s, and has since missed three times or more while %s was listening."
            .formatted(length(period), day(lastRun), listener));
  }

  static Condition oneOff(long ran, Job usual) {
    return new Condition(
        EdgeState.ONE_OFF,
        "Its job ran on one day only (%s), while another (%s) writes the target again and again."
            .formatted(day(ran), usual.label()));
  }

  static Condition repair(long ran) {
    return new Condition(
        EdgeState.ONE_OFF,
        "Only a run out of turn read it (%s), and that run read none of the job's usual sources."
            .formatted(day(ran)));
  }

  static Condition backfill(long ran, Job usual) {
    return new Condition(
        EdgeState.BACKFILL,
        "The last run to read it (%s) was for an earlier date than the usual producer (%s) had reached."
            .formatted(day(ran), usual.label()));
  }

  static Condition periodic(Recurrences.Recurrence recurrence) {
    return new Condition(
        EdgeState.PERIODIC,
        "Only some runs of its job do this, up to %s apart, and last on %s."
            .formatted(length(recurrence.period()), day(recurrence.lastUse())));
  }

  static Condition recentlyEnded(long lastUse) {
    return new Condition(
        EdgeState.ENDED,
        "Recently ended: its job last read it on %s. An input that is read once a month looks the same until it comes back."
            .formatted(day(lastUse)));
  }

  private static LocalDate day(long time) {
    return LocalDate.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC);
  }

  private static String length(long millis) {
    long minutes = Math.round(millis / 60_000.0);
    long hours = Math.round(minutes / 60.0);
    return hours >= 48
        ? Math.round(hours / 24.0) + " days"
        : minutes >= 120 ? hours + " hours" : minutes + " minutes";
  }
}
