package dev.wakeline.benchmarks;

import dev.wakeline.testbed.SparkSession;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The CPU time of a driver's threads since a moment. A thread that ends keeps its last reading. */
final class ThreadCpu {
  private final SparkSession session;
  private final Map<String, Long> latestById = new HashMap<>();
  private final Map<String, Long> nanosByName = new TreeMap<>();

  ThreadCpu(SparkSession session) {
    this.session = session;
    sample();
    nanosByName.clear();
  }

  void sample() {
    for (List<String> thread : session.runProgram("Meters.threadCpu").rows()) {
      long nanos = Long.parseLong(thread.get(2));
      long spent = nanos - latestById.getOrDefault(thread.get(0), 0L);
      latestById.put(thread.get(0), nanos);
      nanosByName.merge(thread.get(1).replaceAll("(?<!pool-|\\d)\\d+", "N"), spent, Long::sum);
    }
  }

  double millis(String namePattern) {
    return nanosByName.entrySet().stream()
            .filter(thread -> thread.getKey().matches(namePattern))
            .mapToLong(Map.Entry::getValue)
            .sum()
        / 1e6;
  }

  /** A line for each kind of thread, with its microseconds. */
  List<String> lines() {
    return nanosByName.entrySet().stream()
        .map(thread -> thread.getValue() / 1000 + "\t" + thread.getKey())
        .toList();
  }
}
