package dev.wakeline.collector.store;

import com.google.common.collect.Range;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Between the milliseconds that are stored and the instants that are shown. */
public final class Times {
  public static final long BEGINNING = Long.MIN_VALUE;
  public static final long FOREVER = Long.MAX_VALUE;

  public static final Range<Long> ALWAYS = Range.closed(BEGINNING, FOREVER);

  private Times() {}

  public static @Nullable Instant instantOrNull(@Nullable Long millis) {
    return millis == null ? null : Instant.ofEpochMilli(millis);
  }
}
