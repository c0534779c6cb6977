package dev.wakeline.collector.quality;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.RunStatus;
import java.time.Duration;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.LongFunction;

/** Judges whether a table was updated when it should have been. */
final class Freshness {
  private static final long RETIRED_AFTER = 2 * Pulse.WEEK;
  private static final int RETIRED_AFTER_MISSES = 3;
  private static final int TIMES_TRIED = 30;

  /** A time in which an update should have come. */
  private record Window(long from, long expected, long deadline) {}

  private final Dataset table;
  private final NavigableSet<Long> updates;
  private final Sql sql;
  private final long now;

  Freshness(Dataset table, NavigableSet<Long> updates, Sql sql, long now) {
    this.table = table;
    this.updates = updates;
    this.sql = sql;
    this.now = now;
  }

  Finding byItsRhythm() {
    if (updates.isEmpty()) {
      return unseen();
    } else if (!Pulse.canBeTakenOf(updates)) {
      return Finding.unknown(lastUpdate() + " It has too little history to show a rhythm.");
    }
    return Pulse.of(updates, Billing.read(sql).timeZone())
        .map(this::by)
        .orElseGet(
            () ->
                Finding.unknown(
                    lastUpdate() + " Its updates keep no rhythm. Give it a limit if it should."));
  }

  private Finding by(Pulse pulse) {
    LongFunction<Window> after =
        time -> {
          Pulse.Due due = pulse.after(time);
          return new Window(due.expected() - pulse.slack(), due.expected(), due.deadline());
        };
    Window next = after.apply(updates.last());
    String expected = Phrases.time(next.expected());
    if (now <= next.deadline()) {
      return onTime(" By its rhythm the next is due around " + expected + ".", next);
    }
    Witnesses witnesses = new Witnesses(table, sql);
    Optional<String> removed = witnesses.removedJob();
    if (removed.isPresent()) {
      return Finding.unknown(
          lastUpdate()
              + " It is taken as retired, since the scheduler no longer has the job "
              + removed.get()
              + ".");
    }
    long patience = Math.max(RETIRED_AFTER, RETIRED_AFTER_MISSES * pulse.rest());
    if (now - next.deadline() > patience && witnesses.attemptSince(now - patience).isEmpty()) {
      return Finding.unknown(
          lastUpdate() + " After so long with no attempt to write it, it is taken as retired.");
    }
    return overdue("By its rhythm an update was due around " + expected + ".", after, witnesses);
  }

  Finding within(Duration limit) {
    if (updates.isEmpty()) {
      return unseen();
    }
    LongFunction<Window> after =
        time -> new Window(time, time + limit.toMillis(), time + limit.toMillis());
    Window next = after.apply(updates.last());
    String deadline = Phrases.time(next.deadline());
    return now <= next.deadline()
        ? onTime(" The next is due by " + deadline + ".", next)
        : overdue(
            "By its limit an update was due by " + deadline + ".",
            after,
            new Witnesses(table, sql));
  }

  private Finding onTime(String due, Window next) {
    return Finding.passed(lastUpdate() + due).on(owed(next, now)).until(next.deadline() + 1);
  }

  /** If nobody was listening when it was due, a later time at which it was due again may tell. */
  private Finding overdue(String due, LongFunction<Window> after, Witnesses witnesses) {
    Window first = after.apply(updates.last());
    long stride = (now - updates.last()) / TIMES_TRIED;
    long time = updates.last();
    for (Window window = first; window.deadline() < now; window = after.apply(time)) {
      Optional<Witnesses.Testimony> silence = witnesses.ofSilence(window.from(), window.deadline());
      if (silence.isPresent()) {
        Optional<ReportedRun> attempt = witnesses.attemptSince(updates.last());
        return Finding.failed(
                String.join(
                    " ",
                    due,
                    lastUpdate(),
                    attempt.map(Freshness::inWords).orElse(silence.get().words())))
            .on(owed(first, silence.get().at()))
            .untilALaterLook(first.deadline(), now);
      }
      time = Math.max(window.expected(), time + stride);
    }
    return Finding.unknown(
            String.join(
                " ",
                due,
                lastUpdate(),
                "No source is known to have been watching since, so one may have gone unseen."))
        .on(owed(first, now))
        .untilALaterLook(first.deadline(), now);
  }

  private static String inWords(ReportedRun attempt) {
    return "A run that began on %s %s."
        .formatted(
            Phrases.time(attempt.startedAt()),
            attempt.facts().getStatus() == RunStatus.RUNNING ? "has not ended" : "did not succeed");
  }

  private Finding.Delivered owed(Window window, long seenAt) {
    return new Finding.Delivered("", window.expected(), updates.last(), seenAt, null);
  }

  private static Finding unseen() {
    return Finding.unknown("No write of it was captured, and none of its files were measured.");
  }

  private String lastUpdate() {
    return "It was last updated on " + Phrases.time(updates.last()) + ".";
  }
}
