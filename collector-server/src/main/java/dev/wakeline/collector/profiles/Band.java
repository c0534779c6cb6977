package dev.wakeline.collector.profiles;

import com.google.common.math.Quantiles;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The range in which one figure of a column has been. A weekend's level is within it as much as a
 * weekday's, so no calendar is needed.
 */
final class Band {
  private static final double SIGMAS = 4;

  /** From so many on, one odd profile does not widen the range, unless it is the last. */
  private static final int TRIMMED_FROM = 21;

  /** Makes a median deviation the standard one of a normal distribution. */
  private static final double MAD_TO_SIGMA = 1.4826;

  /** {@code error} is its standard error, by the number of rows alone. */
  record Figure(double value, double error) {}

  private Band() {}

  /**
   * 1 above the range, -1 below it, and else 0.
   *
   * @param past the newest first
   * @param least the smallest distance from the range that matters
   */
  static int side(Figure now, List<Figure> past, double least) {
    double[] sorted = past.stream().mapToDouble(Figure::value).sorted().toArray();
    int trim = sorted.length >= TRIMMED_FROM ? 1 : 0;
    double low = Math.min(sorted[trim], past.get(0).value());
    double high = Math.max(sorted[sorted.length - 1 - trim], past.get(0).value());
    double middle = median(past, Figure::value);
    double spread = MAD_TO_SIGMA * median(past, figure -> Math.abs(figure.value() - middle));
    double margin = Math.max(least, SIGMAS * Math.max(spread, now.error()));
    return now.value() > high + margin ? 1 : now.value() < low - margin ? -1 : 0;
  }

  /** On this scale the error of a share is the same whatever the share. */
  static Figure share(double share, long among) {
    return new Figure(Math.asin(Math.sqrt(Math.min(1, share))), 0.5 / Math.sqrt((double) among));
  }

  static <T> double median(List<T> all, ToDoubleFunction<T> figure) {
    return Quantiles.median().compute(all.stream().mapToDouble(figure).toArray());
  }
}
