package dev.wakeline.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** Durations of one kind. */
final class Timings {
  private final List<Long> nanos = new ArrayList<>();

  void add(long elapsedNanos) {
    nanos.add(elapsedNanos);
  }

  int count() {
    return nanos.size();
  }

  double medianMillis() {
    return percentileMillis(50);
  }

  /** By nearest rank, so of fewer than 100 the 99th is the longest. */
  double percentileMillis(int percent) {
    int rank = (percent * nanos.size() + 99) / 100;
    return nanos.stream().sorted().toList().get(rank - 1) / 1e6;
  }
}
