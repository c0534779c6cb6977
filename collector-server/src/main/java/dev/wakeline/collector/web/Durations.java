package dev.wakeline.collector.web;

import java.time.Duration;
import java.time.Instant;

/** Words a length of time, for the pages in their language, and for the command line. */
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
      return Say.text("{0} d {1} h", Words.number(length.toDays()), length.toHoursPart());
    }
    if (length.toHours() > 0) {
      return Say.text("{0} h {1} min", length.toHours(), length.toMinutesPart());
    }
    if (length.toMinutes() > 0) {
      return Say.text("{0} min {1} s", length.toMinutes(), length.toSecondsPart());
    }
    return millis < 1000
        ? Say.text("{0} ms", millis)
        : Say.text("{0} s", length.toSeconds() + "." + length.toMillisPart() / 100);
  }
}
