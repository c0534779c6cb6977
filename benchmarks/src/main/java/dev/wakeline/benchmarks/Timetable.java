package dev.wakeline.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** When the made-up runs start: evenly over four weeks. They are numbered from 1. */
record Timetable(Instant began, int runs) {
  static final int DAYS = 28;
  static final Duration SHORTEST_RUN = Duration.ofSeconds(20);

  private static final Duration HISTORY = Duration.ofDays(DAYS);

  static Timetable untilAnHourAgo(int runs) {
    return new Timetable(Instant.now().minus(HISTORY).minus(Duration.ofHours(1)), runs);
  }

  /** That of the runs which the catalog has already. */
  static Timetable loadedIn(ServedCollector collector, int runs) throws IOException {
    Instant first = Instant.parse(collector.get("run?id=" + idOf(1)).get("startedAt").asText());
    return new Timetable(first.minus(HISTORY.dividedBy(runs)), runs);
  }

  static String idOf(int run) {
    return "hive_" + run;
  }

  Instant startOf(int run) {
    return began.plus(HISTORY.multipliedBy(run).dividedBy(runs));
  }

  Instant end() {
    return startOf(runs);
  }
}
