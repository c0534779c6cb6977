package dev.wakeline.collector.readiness;

import java.util.Collection;
import java.util.function.ToLongFunction;

/** The middle of some figures. Of an even number it takes the lower, which is one that occurred. */
final class Medians {
  private Medians() {}

  static <T> long of(Collection<T> items, ToLongFunction<T> figure) {
    long[] sorted = items.stream().mapToLong(figure).sorted().toArray();
    return sorted[(sorted.length - 1) / 2];
  }
}
