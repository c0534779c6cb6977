package dev.wakeline.collector.profiles;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells how a column differs from its own past, in words that hold none of its values. */
final class Shifts {
  static final int MIN_HISTORY = 7;
  private static final int MIN_ROWS = 30;

  /** On the scale of {@link Band#share}: from 0 to 2%, from 10 to 21%, or from 50 to 65%. */
  private static final double LEAST_IN_NULLS = 0.15;

  /** Likewise: from 0 to 6%, from 10 to 29%, or from 50 to 74%. */
  private static final double LEAST_IN_MIX = 0.25;

  private static final double LEAST_IN_DISTINCT = Math.log(1.8);
  private static final double LEAST_IN_KEYS = 0.1;
  private static final double KEY_SHARE = 0.95;

  /** The quantiles of fewer values leap from one to the next. */
  private static final int FEW_VALUES = 20;

  private static final double MOSTLY = 0.8;

  /** The share of a lasting mix that may go to values which were not common the time before. */
  private static final double MOST_TURNOVER = 0.05;

  private Shifts() {}

  /** {@code past} has the newest first. */
  static List<String> of(Snapshot now, List<Snapshot> past) {
    return Stream.of(
            judge(now, past, Snapshot::rows, Shifts::inNulls),
            judge(now, past, any -> any.distinct() > 0 ? any.values() : 0, Shifts::inDistinct),
            judge(
                now,
                past,
                any -> any.hasNumbers() ? any.column().getDrawn() : 0,
                Shifts::inQuantiles),
            judge(now, past, any -> any.column().getDrawn(), Shifts::inMix))
        .flatMap(Optional::stream)
        .toList();
  }

  /** A quiet day that is too small to be judged still shows what such days are like. */
  private static Optional<String> judge(
      Snapshot now,
      List<Snapshot> all,
      ToLongFunction<Snapshot> size,
      BiFunction<Snapshot, List<Snapshot>, Optional<String>> rule) {
    List<Snapshot> past =
        all.stream().filter(any -> size.applyAsLong(any) >= MIN_ROWS / 3).toList();
    if (size.applyAsLong(now) < MIN_ROWS || past.size() < MIN_HISTORY) {
      return Optional.empty();
    }
    // A shift that lasts was told of when it began.
    return rule.apply(now, past)
        .filter(
            shift ->
                past.size() == MIN_HISTORY
                    || size.applyAsLong(past.get(0)) < MIN_ROWS
                    || rule.apply(past.get(0), past.subList(1, past.size())).isEmpty());
  }

  private static Optional<String> inNulls(Snapshot now, List<Snapshot> past) {
    return side(now, past, any -> Band.share(any.nullShare(), any.rows()), LEAST_IN_NULLS) == 0
        ? Optional.empty()
        : Optional.of(
            "is null in %s of the rows, and usually in %s"
                .formatted(
                    percent(now.nullShare()), percent(Band.median(past, Snapshot::nullShare))));
  }

  /**
   * More rows bring more distinct values, so both the count and its share of the rows must move.
   */
  private static Optional<String> inDistinct(Snapshot now, List<Snapshot> past) {
    double error = 1 / Math.sqrt((double) now.values());
    Function<Snapshot, Band.Figure> share =
        any -> new Band.Figure(Math.log(any.distinctShare()), error);
    if (Band.median(past, Snapshot::distinctShare) >= KEY_SHARE
        && side(
                now,
                past,
                any -> new Band.Figure(Math.log((double) any.values()), 0),
                2 * LEAST_IN_DISTINCT)
            <= 0) {
      return side(now, past, share, LEAST_IN_KEYS) >= 0
          ? Optional.empty()
          : Optional.of(
              "has %s distinct values in %s rows, and usually next to no repeats"
                  .formatted(number(now.distinct()), number(now.values())));
    }
    int side =
        side(
            now,
            past,
            any -> new Band.Figure(Math.log((double) any.distinct()), error),
            LEAST_IN_DISTINCT);
    boolean steadyRows =
        side(now, past, any -> new Band.Figure(Math.log((double) any.values()), 0), LEAST_IN_KEYS)
            == 0;
    return side == 0 || !(steadyRows || side == side(now, past, share, LEAST_IN_DISTINCT))
        ? Optional.empty()
        : Optional.of(
            "has %s distinct values, and usually %s"
                .formatted(
                    number(now.distinct()),
                    number(Math.round(Band.median(past, Snapshot::distinct)))));
  }

  /** Ids and times only grow, and so are always beyond their past. */
  private static Optional<String> inQuantiles(Snapshot now, List<Snapshot> past) {
    double spread = Band.median(past, Snapshot::spread);
    if (spread <= 0 || Band.median(past, Snapshot::distinct) <= FEW_VALUES || mostlyGrows(past)) {
      return Optional.empty();
    }
    double error = 1.5 * Math.max(spread, now.spread()) / Math.sqrt(now.column().getDrawn());
    return IntStream.of(2, 1, 3)
        .map(
            index ->
                side(now, past, any -> new Band.Figure(any.quantile(index), error), spread / 2))
        .filter(side -> side != 0)
        .mapToObj(side -> "has far " + (side > 0 ? "higher" : "lower") + " numbers than usual")
        .findFirst();
  }

  /** Not for a column whose common values come and go, as dates do, or that labels each batch. */
  private static Optional<String> inMix(Snapshot now, List<Snapshot> past) {
    List<Integer> steps = IntStream.range(1, past.size()).boxed().toList();
    boolean lasting =
        Band.median(steps, index -> past.get(index - 1).shareNewSince(past.get(index)))
            < MOST_TURNOVER;
    boolean time = !now.column().getNumeric() && now.column().getMin().isPresent();
    if (time || !lasting || (now.distinct() == 1 && past.get(0).distinct() == 1)) {
      return Optional.empty();
    }
    return Stream.concat(now.topValues(), past.get(0).topValues())
        .filter(
            value ->
                side(
                        now,
                        past,
                        any -> Band.share(any.shareOf(value), any.column().getDrawn()),
                        LEAST_IN_MIX)
                    != 0)
        .map(value -> Map.entry(now.shareOf(value), Band.median(past, any -> any.shareOf(value))))
        .max(Comparator.comparingDouble(shares -> Math.abs(shares.getKey() - shares.getValue())))
        .map(
            shares ->
                "has another mix: one value makes up about %s, and usually %s"
                    .formatted(percent(shares.getKey()), percent(shares.getValue())));
  }

  private static int side(
      Snapshot now, List<Snapshot> past, Function<Snapshot, Band.Figure> figure, double least) {
    return Band.side(figure.apply(now), past.stream().map(figure).toList(), least);
  }

  private static boolean mostlyGrows(List<Snapshot> past) {
    return IntStream.range(1, past.size())
            .filter(index -> past.get(index - 1).quantile(2) > past.get(index).quantile(2))
            .count()
        >= MOSTLY * (past.size() - 1);
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  private static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
