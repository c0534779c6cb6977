package dev.wakeline.collector.growth;

import dev.wakeline.collector.readiness.Medians;
import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How many rows a batch would have if it were like earlier ones.
 *
 * @param rows their median
 * @param count how many batches this rests on
 * @param weekday theirs and its own; null if too few share it, and they are those just before
 */
public record UsualRows(
    long rows, long lowest, long highest, int count, @Nullable DayOfWeek weekday) {
  private static final int WEEKS = 4;
  private static final int JUST_BEFORE = 7;
  private static final int MAX_LOOKED_AT = 700;
  private static final long WEEK = 7 * Slot.DAY;
  private static final double LOW = 0.5;

  /** Under twice, so that a batch that was appended twice is found on a quiet day too. */
  private static final double HIGH = 1.8;

  private static final int DEVIATIONS = 3;

  /** An earlier batch, and how much earlier it is. */
  record Precedent(long rows, long millisBefore) {}

  /** A usual, and how a batch compares with it. */
  record Comparison(UsualRows usual, List<Long> sorted) {
    /** One odd batch among the earlier ones does not excuse another. */
    Batch.Level levelOf(long rows) {
      int odd = sorted.size() > 2 ? 1 : 0;
      boolean byChance =
          rows > 0
              && Math.abs(rows - usual.rows)
                  <= DEVIATIONS * Math.sqrt((double) Math.max(1, usual.rows));
      if (!byChance && rows < LOW * usual.rows && rows < sorted.get(odd)) {
        return Batch.Level.LOW;
      }
      return !byChance && rows > HIGH * usual.rows && rows > sorted.get(sorted.size() - 1 - odd)
          ? Batch.Level.HIGH
          : Batch.Level.USUAL;
    }
  }

  /** How many batches before one are looked at. */
  static int reach(long period) {
    return (int) Math.max(JUST_BEFORE, Math.min(MAX_LOOKED_AT, WEEKS * WEEK / period));
  }

  /** Takes the nearest first. Batches under a day apart are compared at the same time of day. */
  static Optional<Comparison> among(List<Precedent> earlier, DayOfWeek weekday) {
    List<Long> alike =
        sorted(
            earlier.stream()
                .filter(
                    one -> one.millisBefore() % WEEK == 0 && one.millisBefore() <= WEEKS * WEEK));
    // Of two that disagree, neither is known to be the usual one.
    if (alike.size() > 2 || (alike.size() == 2 && alike.get(1) <= HIGH * alike.get(0))) {
      return Optional.of(of(alike, weekday));
    }
    List<Long> before =
        sorted(
            earlier.stream().filter(one -> one.millisBefore() % Slot.DAY == 0).limit(JUST_BEFORE));
    return before.size() > 2 ? Optional.of(of(before, null)) : Optional.empty();
  }

  private static List<Long> sorted(Stream<Precedent> precedents) {
    return precedents.map(Precedent::rows).sorted().toList();
  }

  private static Comparison of(List<Long> sorted, @Nullable DayOfWeek weekday) {
    return new Comparison(
        new UsualRows(
            Medians.of(sorted, rows -> rows),
            sorted.get(0),
            sorted.get(sorted.size() - 1),
            sorted.size(),
            weekday),
        sorted);
  }

  public boolean sameWeekday() {
    return weekday != null;
  }

  /** Such as "4 earlier Mondays". */
  public String inWords() {
    return weekday == null
        ? "the " + count + " before"
        : count + " earlier " + weekday.getDisplayName(TextStyle.FULL, Locale.ENGLISH) + "s";
  }
}
