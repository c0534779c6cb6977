package dev.wakeline.inventory.files;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** A time by which to stop. */
record Deadline(Clock clock, Instant time) {
  static Deadline after(Duration duration, Clock clock) {
    return new Deadline(clock, clock.instant().plus(duration));
  }

  boolean hasPassed() {
    return !clock.instant().isBefore(time);
  }
}
