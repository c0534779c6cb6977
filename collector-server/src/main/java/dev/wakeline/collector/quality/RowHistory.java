package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.UsualRows;
import dev.wakeline.collector.readiness.Medians;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Judges one batch's rows. What differs from the usual may still have a precedent that explains it.
 */
final class RowHistory {
  /** For a daily table, enough to have seen each day of the month twice. */
  static final int BATCHES = 70;

  private static final int RECENT = 35;
  private static final int FEW_ROWS = 10;

  /** A change of level is a failure for at least so many batches, and then the table's new size. */
  private static final int SETTLES_AFTER = 7;

  private static final int BASELINE = 3;
  private static final double STEP = Math.log(1.5);
  private static final int EDGE_DAYS = 3;

  /** About four standard deviations, in median distances. */
  private static final int SPREADS = 6;

  private final Batch batch;
  private final long rows;
  private final List<Batch> earlier;

  /** Takes a batch whose rows are known, and those before it, the nearest first. */
  RowHistory(Batch batch, List<Batch> earlier) {
    this.batch = batch;
    this.rows = requireNonNull(batch.rows());
    this.earlier = earlier.stream().filter(one -> one.rows() != null).toList();
  }

  static boolean isWeekend(LocalDate day) {
    return day.getDayOfWeek() == DayOfWeek.SATURDAY || day.getDayOfWeek() == DayOfWeek.SUNDAY;
  }

  Finding notEmpty() {
    if (rows > 0) {
      return Finding.passed(has() + ".");
    }
    List<Batch> alike =
        earlier.stream()
            .filter(one -> Objects.equals(one.time(), batch.time()))
            .limit(RECENT)
            .toList();
    UsualRows usual = batch.usual();
    if (alike.stream().allMatch(RowHistory::isEmpty)) {
      if (usual != null && usual.rows() >= FEW_ROWS) {
        return againstOnly(usual, alike);
      }
      return alike.size() > 1
          ? Finding.passed(has() + ", as on each of the " + alike.size() + " earlier occasions.")
          : Finding.failed(has() + ", and there is too little history to say that this is usual.")
              .quietly();
    } else if (usual != null && usual.sameWeekday() && usual.rows() == 0) {
      return Finding.passed(has() + ", as is usual on " + usual.inWords() + ".");
    }
    // Neither the failure that is going on nor its days of rest excuse another day.
    List<Batch> before = alike.stream().dropWhile(RowHistory::isEmpty).toList();
    List<Batch> others =
        before.stream()
            .filter(one -> isSameWeekday(one) || !restsOn(one.day().getDayOfWeek(), alike))
            .toList();
    long empty = others.stream().filter(RowHistory::isEmpty).count();
    if (empty > 1 && empty * 10 >= others.size()) {
      return Finding.passed(
          has() + ", but it often has none: %s times of %s.".formatted(empty, others.size()));
    } else if (before.stream().allMatch(one -> requireNonNull(one.rows()) < 3 * FEW_ROWS)
        && Medians.of(before, one -> requireNonNull(one.rows())) < FEW_ROWS
        && (before.size() < SETTLES_AFTER
            || before.stream().map(Batch::rows).distinct().count() > 1)) {
      return Finding.passed(has() + ", which may be chance in a table with so few.");
    }
    Finding failed =
        Finding.failed(
            usual == null ? has() + ", and earlier there were some." : comparison(usual) + ".");
    return usual == null
            || isFirstWeekend(usual)
            || (empty > 0 && others.size() < 2 * SETTLES_AFTER && !usual.sameWeekday())
        ? failed.quietly()
        : failed;
  }

  /**
   * With many batches a day, those at hand span a weekend or less, and the usual reaches further.
   */
  private Finding againstOnly(UsualRows usual, List<Batch> alike) {
    Finding failed = Finding.failed(comparison(usual) + ".");
    boolean oftenEmpty =
        alike.isEmpty()
            && earlier.stream().filter(RowHistory::isEmpty).count() * 10 >= earlier.size();
    return usual.lowest() == 0 || isFirstWeekend(usual) || oftenEmpty ? failed.quietly() : failed;
  }

  private static boolean restsOn(DayOfWeek weekday, List<Batch> batches) {
    List<Batch> days = batches.stream().filter(one -> one.day().getDayOfWeek() == weekday).toList();
    return days.stream().allMatch(RowHistory::isEmpty)
        && (days.size() > 1 || isWeekend(days.get(0).day()));
  }

  private static boolean isEmpty(Batch batch) {
    return Objects.equals(batch.rows(), 0L);
  }

  Finding usualCount() {
    UsualRows usual = batch.usual();
    if (usual == null || batch.level() == null) {
      return Finding.unknown(has() + ". There are too few earlier figures to compare it with.");
    } else if (batch.level() == Batch.Level.USUAL) {
      return Finding.passed(comparison(usual) + ".");
    } else if (rows == 0) {
      return notEmpty();
    }
    Optional<String> reason = explanation(usual);
    if (reason.isPresent()) {
      return Finding.passed(comparison(usual) + ". " + reason.get());
    } else if (isFirstWeekend(usual)) {
      return Finding.unknown(
          comparison(usual) + ". No earlier weekend shows whether that is usual.");
    } else if (batch.level() == Batch.Level.HIGH
        && isFirstOrLastOfMonth()
        && earlier.stream().noneMatch(one -> isLikeDay(one, 1))) {
      return Finding.unknown(
          comparison(usual) + ". No earlier turn of the month shows whether that is usual.");
    }
    return Finding.failed(comparison(usual) + ".");
  }

  private Optional<String> explanation(UsualRows usual) {
    if (!isAStep()) {
      return Optional.of("It has come to this gradually, or has been so for a while.");
    } else if (isWithinItsSpread(usual)) {
      return Optional.of("Its rows often vary that much.");
    } else if (recursMonthly()) {
      return Optional.of("It was much the same at this point of the month before.");
    } else if (!usual.sameWeekday()
        && earlier.stream()
            .filter(one -> Objects.equals(one.time(), batch.time()) && isSameWeekday(one))
            .anyMatch(this::hasLikeRows)) {
      return Optional.of("It was much the same on this day of an earlier week.");
    }
    return Optional.empty();
  }

  /**
   * Steady growth is always as far from the usual, which lags. A step is further than those just
   * before it.
   */
  private boolean isAStep() {
    List<Double> excesses =
        Stream.concat(Stream.of(batch), earlier.stream().filter(one -> !isEmpty(one)))
            .flatMap(one -> excessOf(one).stream())
            .toList();
    double way = Math.signum(excesses.get(0));
    double least = Double.MAX_VALUE;
    for (int at = 0; at < SETTLES_AFTER; at++) {
      least = Math.min(least, way * excesses.get(at));
      List<Double> before =
          excesses.subList(at + 1, Math.min(excesses.size(), at + 1 + SETTLES_AFTER));
      if (least - (before.size() < BASELINE ? 0 : way * median(before)) > STEP && least > STEP) {
        return true;
      } else if (before.size() < BASELINE) {
        break;
      }
    }
    return false;
  }

  private boolean isWithinItsSpread(UsualRows usual) {
    if (Math.abs(rows - usual.rows()) < 2 * FEW_ROWS
        && earlier.stream().map(Batch::rows).distinct().count() > 1) {
      return true;
    }
    List<Double> sizes =
        earlier.stream()
            .filter(one -> !isEmpty(one))
            .limit(RECENT)
            .flatMap(one -> excessOf(one).stream())
            .toList();
    if (sizes.size() < BASELINE) {
      return rows >= usual.lowest() / 3
          && rows <= usual.highest() * 3
          && usual.highest() > usual.lowest() * 3 / 2;
    }
    double middle = median(sizes);
    double spread = median(sizes.stream().map(size -> Math.abs(size - middle)).toList());

    return Math.abs(excessOf(batch).orElseThrow() - middle) < SPREADS * spread;
  }

  /** An accident a month ago excuses nothing, if the month before that is known too. */
  private boolean recursMonthly() {
    List<List<Batch>> months =
        Stream.of(1, 2)
            .map(back -> earlier.stream().filter(one -> isLikeDay(one, back)).toList())
            .filter(days -> !days.isEmpty())
            .toList();
    return !months.isEmpty()
        && months.stream().allMatch(days -> days.stream().anyMatch(this::isAsFarOff));
  }

  /** A month's first or last working day moves about. */
  private boolean isLikeDay(Batch other, int monthsBack) {
    LocalDate day = batch.day();
    LocalDate then = other.day();
    return YearMonth.from(then).plusMonths(monthsBack).equals(YearMonth.from(day))
        && Objects.equals(other.time(), batch.time())
        && (then.getDayOfMonth() == day.getDayOfMonth()
            || Math.max(then.getDayOfMonth(), day.getDayOfMonth()) <= EDGE_DAYS
            || Math.max(daysLeft(then), daysLeft(day)) < EDGE_DAYS);
  }

  private boolean isAsFarOff(Batch other) {
    double own = excessOf(batch).orElseThrow();
    return excessOf(other)
        .map(its -> its * Math.signum(own) > STEP && Math.abs(its - own) < 2 * STEP)
        .orElseGet(() -> hasLikeRows(other));
  }

  private boolean hasLikeRows(Batch other) {
    return Math.abs(logRatio(rows, requireNonNull(other.rows()))) < STEP;
  }

  private boolean isFirstOrLastOfMonth() {
    return batch.day().getDayOfMonth() == 1 || daysLeft(batch.day()) == 0;
  }

  private static int daysLeft(LocalDate day) {
    return day.lengthOfMonth() - day.getDayOfMonth();
  }

  private boolean isFirstWeekend(UsualRows usual) {
    return !usual.sameWeekday()
        && isWeekend(batch.day())
        && earlier.stream().noneMatch(one -> isSameWeekday(one) && one.day().isBefore(batch.day()));
  }

  private boolean isSameWeekday(Batch other) {
    return other.day().getDayOfWeek() == batch.day().getDayOfWeek();
  }

  /** How far a batch is above its own usual. */
  private static Optional<Double> excessOf(Batch batch) {
    return Optional.ofNullable(batch.usual())
        .map(usual -> logRatio(requireNonNull(batch.rows()), usual.rows()));
  }

  private static double logRatio(long rows, long others) {
    return Math.log1p((double) rows) - Math.log1p((double) others);
  }

  private static double median(List<Double> figures) {
    return Quantiles.median().compute(figures);
  }

  private String comparison(UsualRows usual) {
    return "%s, against about %s on %s"
        .formatted(has(), Phrases.number(usual.rows()), usual.inWords());
  }

  private String has() {
    return "%s: %s %s"
        .formatted(
            batch.label(),
            Phrases.rows(rows),
            batch.basis() == Batch.Basis.MEASURED ? "measured" : "written by runs");
  }
}
