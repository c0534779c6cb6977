package dev.wakeline.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Draws ranks from 0, the n-th of them with a weight of 1/n, as words and reads are spread. */
final class Zipf {
  private final double[] weightUpTo;

  Zipf(int ranks) {
    weightUpTo = new double[ranks];
    Arrays.setAll(weightUpTo, rank -> 1.0 / (rank + 1));
    Arrays.parallelPrefix(weightUpTo, Double::sum);
  }

  int draw(RandomGenerator random) {
    int found =
        Arrays.binarySearch(weightUpTo, random.nextDouble(weightUpTo[weightUpTo.length - 1]));
    return found < 0 ? -found - 1 : found;
  }

  <T> T draw(List<T> ranked, RandomGenerator random) {
    return ranked.get(draw(random));
  }
}
