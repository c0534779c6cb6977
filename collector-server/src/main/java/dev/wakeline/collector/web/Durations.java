package dev.wakeline.collector.web;

import java.time.Duration;
import java.time.Instant;

/** Words a length of time, the same on the pages and on the command line. */
public final class Durations {
  private Durations() {}

  public static String between(Instant start, Instant end) {
    return inWords(Duration.between(start, end).toMillis());
  }

  public static String inWords(long millis) {
    if (millis < 0) {
      return "-" + inWords(-millis);
    }
    Duration length = Duration.ofMillis(millis);
    if (length.toDays() > 0) {
      return Words.number(length.toDays()) + " d " + length.toHoursPart() + " h";
    }
    if (length.toHours() > 0) {
      return length.toHours() + " h " + length.toMinutesPart() + " min";
    }
    if (length.toMinutes() > 0) {
      return length.toMinutes() + " min " + length.toSecondsPart() + " s";
    }
    return millis < 1000
        ? millis + " ms"
        : length.toSeconds() + "." + length.toMillisPart() / 100 + " s";
  }
}
