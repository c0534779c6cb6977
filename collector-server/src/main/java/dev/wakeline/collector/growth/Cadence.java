package dev.wakeline.collector.growth;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.time.temporal.ChronoUnit;

/** What the batches of a table are. */
public enum Cadence {
  MONTHS,
  DAYS,
  HOURS,
  /** Of a table with no dated partitions, a day or more apart. */
  TURNS,
  SHORT_TURNS;

  static Cadence of(ChronoUnit unit) {
    return switch (unit) {
      case HOURS -> HOURS;
      case MONTHS -> MONTHS;
      default -> DAYS;
    };
  }

  public boolean isDated() {
    return this != TURNS && this != SHORT_TURNS;
  }

  /** Whether its ready times are times of day, and not delays. */
  public boolean byTheClock() {
    return this != HOURS && this != SHORT_TURNS;
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
