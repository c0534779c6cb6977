package com.alibaba.datax.standin;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** A job's counters. */
public final class Communicator {
  private final Map<String, Long> counters = new ConcurrentHashMap<>();

  public Map<Integer, Communicator> getCommunicationMap() {
    return Collections.singletonMap(0, this);
  }

  public Map<String, Long> getCounter() {
    return counters;
  }

  public long dirty() {
    return counters.getOrDefault("writeFailedRecords", 0L);
  }

  void count(String what, List<String> record) {
    counters.merge(what + "Records", 1L, Long::sum);
    counters.merge(
        what + "Bytes",
        record.stream().filter(Objects::nonNull).mapToLong(String::length).sum(),
        Long::sum);
  }
}
