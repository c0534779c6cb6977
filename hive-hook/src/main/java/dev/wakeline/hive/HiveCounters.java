package dev.wakeline.hive;

import java.util.Map;

/** What the operators of one job counted. */
final class HiveCounters {
  final Map<String, Long> byName;

  /** MapReduce's reducers report only if they got {@link EmptyInput any input}. */
  final boolean reducersReported;

  HiveCounters(Map<String, Long> byName, boolean reducersReported) {
    this.byName = byName;
    this.reducersReported = reducersReported;
  }
}
