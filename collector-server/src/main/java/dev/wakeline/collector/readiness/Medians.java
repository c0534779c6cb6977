package dev.wakeline.collector.readiness;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** The middle of some figures. Of an even number it takes the lower, which is one that occurred. */
public final class Medians {
  private Medians() {}

  public static <T> long of(Collection<T> items, ToLongFunction<T> figure) {
    long[] sorted = items.stream().mapToLong(figure).sorted().toArray();
    return sorted[(sorted.length - 1) / 2];
  }

  /** The most items that are all within one's reach, in their order. Of two such, the lower. */
  public static <T> List<T> largestGroup(
      List<T> items, ToLongFunction<T> figure, ToLongFunction<T> reach) {
    return items.stream()
        .sorted(Comparator.comparingLong(figure))
        .map(
            one ->
                items.stream()
                    .filter(
                        other ->
                            Math.abs(figure.applyAsLong(other) - figure.applyAsLong(one))
                                < reach.applyAsLong(one))
                    .toList())
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }
}
