package dev.wakeline.collector.sources;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A time in which a source's record is not whole.
 *
 * @param from null if it began before the first event that arrived
 * @param until null if it lasts
 * @param events how many are missing; null if that cannot be counted
 */
public record Gap(
    Kind kind,
    @Nullable Instant from,
    @Nullable Instant until,
    @Nullable Long events,
    String reason) {
  /** Why the record is not whole. */
  public enum Kind {
    /** The source has said that these events will never come. */
    LOST,
    /** Later events have come. These may still be in a spool. */
    MISSING,
    /** Capture was switched off. */
    PAUSED,
    /** The heartbeats stopped without a goodbye. */
    SILENT;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
