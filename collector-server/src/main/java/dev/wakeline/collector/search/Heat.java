package dev.wakeline.collector.search;

import java.time.Duration;
import java.time.Instant;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * How much a dataset is read, where a read counts half as much after each fortnight. It is kept as
 * the binary logarithm of what the reads would have counted in 1970, which time does not change.
 */
final class Heat {
  /** Reads this many days before a dataset's last one no longer matter. */
  static final int DAYS_COUNTED = 90;

  private static final double HALF_LIFE_DAYS = 14;
  private static final double LN_2 = StrictMath.log(2);

  private Heat() {}

  /** Takes the runs of each day, by its number. Null if there are none. */
  static @Nullable Double of(NavigableMap<Long, Long> runs) {
    if (runs.isEmpty()) {
      return null;
    }
    long last = runs.lastKey();
    double atLast =
        runs.entrySet().stream()
            .mapToDouble(
                day -> day.getValue() * StrictMath.pow(2, (day.getKey() - last) / HALF_LIFE_DAYS))
            .sum();
    return last / HALF_LIFE_DAYS + StrictMath.log(atLast) / LN_2;
  }

  /** How many times its reads, as they count now, have doubled from none. */
  static double doublings(@Nullable Double heat, Instant now) {
    double today = (double) now.toEpochMilli() / Duration.ofDays(1).toMillis();
    return heat == null ? 0 : Math.log1p(Math.pow(2, heat - today / HALF_LIFE_DAYS)) / LN_2;
  }
}
