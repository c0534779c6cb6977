package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Ordering;
import com.google.common.collect.Range;
import com.google.common.primitives.Longs;
import dev.wakeline.collector.lineage.Rhythm;
import dev.wakeline.collector.readiness.Medians;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * When a table's next update is due. It waits as long as it had to at the same point of earlier
 * weeks, so nights and weekends of rest need no rule. What does not repeat by the week or the day
 * goes by its {@link Rhythm}.
 */
final class Pulse {
  static final long WEEK = 7 * Phrases.DAY;
  static final int PRECEDENTS = 4;

  /** Three days, though the first update was late and the last early. */
  private static final long LEAST_HISTORY = 66 * Phrases.HOUR;

  private static final long LEAST_SLACK = 20 * Phrases.MINUTE;
  private static final long MOST_JITTER = 3 * Phrases.HOUR;

  /** Nobody who works by hand is as punctual. */
  private static final long CLOCKWORK = 45 * Phrases.MINUTE;

  private static final int LEAST_COMPARED = 3;

  record Due(long expected, long deadline) {}

  private final NavigableSet<Long> updates;
  private final ZoneId zone;
  private final long rest;
  private final Optional<Long> period;
  private final boolean repeats;
  private final boolean loose;
  private final long slack;

  private Pulse(NavigableSet<Long> updates, ZoneId zone) {
    this.updates = updates;
    this.zone = zone;
    this.rest = usualRest(gaps(updates));
    this.period =
        new Rhythm(updates.descendingSet().stream().map(Range::singleton).toList()).clearPeriod();
    long jitter = Math.min(jitter(WEEK), jitter(Phrases.DAY));
    boolean punctual =
        rest <= WEEK + Phrases.DAY
            && jitter <= Math.min(rest / 8, MOST_JITTER)
            && (jitter <= CLOCKWORK || keepsItsDays(WEEK) || keepsItsDays(Phrases.DAY));
    // What flows in all day keeps no times, and yet never rests for long.
    boolean flows = rest <= Phrases.HOUR;
    this.repeats = punctual || flows;
    this.loose = punctual && jitter > CLOCKWORK;
    long allowance = punctual ? 4 * jitter : flows ? 3 * rest : Rhythm.slackOf(rest);
    this.slack = Longs.max(LEAST_SLACK, Rhythm.slackOf(rest), allowance);
  }

  static boolean canBeTakenOf(NavigableSet<Long> updates) {
    return updates.size() >= LEAST_COMPARED && updates.last() - updates.first() >= LEAST_HISTORY;
  }

  /** Empty if the updates keep no times. */
  static Optional<Pulse> of(NavigableSet<Long> updates, ZoneId zone) {
    return Optional.of(new Pulse(updates, zone))
        .filter(pulse -> pulse.repeats || pulse.period.isPresent())
        .filter(Pulse::hasHeldSoFar);
  }

  private static List<Long> gaps(NavigableSet<Long> updates) {
    return updates.headSet(updates.last()).stream()
        .map(time -> requireNonNull(updates.higher(time)) - time)
        .toList();
  }

  /** Weighted by time, so that the many short gaps of a script or a backfill count for little. */
  private static long usualRest(List<Long> gaps) {
    long left = gaps.stream().mapToLong(gap -> gap).sum() / 2;
    for (long gap : Ordering.<Long>natural().sortedCopy(gaps)) {
      left -= gap;
      if (left < 0) {
        return gap;
      }
    }
    throw new IllegalArgumentException("There are no gaps.");
  }

  /** How far an update usually is from the nearest one a cycle before. */
  private long jitter(long cycle) {
    List<Long> distances = distances(cycle);
    return distances.size() < LEAST_COMPARED
        ? Times.FOREVER
        : Medians.of(distances, distance -> distance);
  }

  /** Work by hand is often near the hour of last week's, but on other days. */
  private boolean keepsItsDays(long cycle) {
    List<Long> distances = distances(cycle);
    long strays = distances.stream().filter(distance -> distance > 2 * MOST_JITTER).count();
    return distances.size() >= LEAST_COMPARED && strays * 6 <= distances.size();
  }

  private List<Long> distances(long cycle) {
    return updates.tailSet(updates.first() + cycle - MOST_JITTER).stream()
        .map(time -> distanceFrom(time - cycle))
        .toList();
  }

  private long distanceFrom(long time) {
    return Stream.concat(
            Stream.ofNullable(updates.floor(time)), Stream.ofNullable(updates.ceiling(time)))
        .mapToLong(update -> Math.abs(update - time))
        .min()
        .orElseThrow();
  }

  /**
   * Someone's office hours look like a rhythm, until one asks how often it would have been broken.
   */
  private boolean hasHeldSoFar() {
    long missed =
        updates
            .subSet(Math.min(updates.last(), updates.first() + LEAST_HISTORY), updates.last())
            .stream()
            .filter(time -> requireNonNull(updates.higher(time)) > time + slack)
            .filter(time -> requireNonNull(updates.higher(time)) > after(time).deadline())
            .count();
    long span = updates.last() - updates.first();
    return loose ? span >= 2 * WEEK && missed <= 1 : missed <= 1 + span / Math.max(WEEK, 7 * rest);
  }

  /** How long it usually goes without an update. */
  long rest() {
    return rest;
  }

  long slack() {
    return slack;
  }

  /** For an update at that time, or one that was expected then. */
  Due after(long time) {
    long least = Longs.max(period.orElse(0L), lateRest(time), Math.min(rest, recentWait(time)));
    Optional<Long> weekly = waitAfter(time, WEEK);
    long expected =
        time + Math.max(least, weekly.or(() -> waitAfter(time, Phrases.DAY)).orElse(rest));
    // Until it has been through a weekend, it may be one of the many that rest then.
    while (weekly.isEmpty() && isAtAWeekend(expected)) {
      expected += Phrases.DAY;
    }
    return new Due(expected, expected + slack);
  }

  /** Two long rests in a row are a new pace. */
  private long lateRest(long time) {
    NavigableSet<Long> last =
        new TreeSet<>(updates.headSet(time, true).descendingSet().stream().limit(3).toList());
    return last.size() < 3 ? 0 : Collections.min(gaps(last));
  }

  /** The longest on the last days, since reruns in earlier weeks do not make another one due. */
  private long recentWait(long time) {
    return LongStream.rangeClosed(1, 2)
        .map(back -> time - back * Phrases.DAY)
        .filter(then -> then + slack < updates.last() && distanceFrom(then) <= slack)
        .map(this::waitAt)
        .max()
        .orElse(0);
  }

  private Optional<Long> waitAfter(long time, long cycle) {
    if (!repeats) {
      return Optional.empty();
    }
    long first =
        Math.max(0, Math.floorDiv(time + slack - Math.min(time, updates.last()), cycle)) + 1;
    List<Long> waits =
        LongStream.range(first, first + PRECEDENTS)
            .map(back -> time - back * cycle)
            .filter(then -> then + slack >= updates.first())
            .mapToObj(this::waitAt)
            .sorted()
            .toList();
    return waits.isEmpty() ? Optional.empty() : Optional.of(waits.get(waits.size() / 2));
  }

  /**
   * The whole of that rest counts, so that a job which has moved to a later hour is late only once.
   */
  private long waitAt(long then) {
    return requireNonNull(updates.higher(then + slack))
        - Math.min(then, requireNonNull(updates.floor(then + slack)));
  }

  private boolean isAtAWeekend(long time) {
    return RowHistory.isWeekend(LocalDate.ofInstant(Instant.ofEpochMilli(time), zone));
  }
}
