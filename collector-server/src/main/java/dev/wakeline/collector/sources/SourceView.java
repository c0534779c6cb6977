package dev.wakeline.collector.sources;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One process that has reported events.
 *
 * @param lagMillis how long its newest event took to arrive; negative if its clock is ahead
 * @param gaps the newest few of {@code gapCount}
 */
public record SourceView(
    String id,
    String type,
    String host,
    String cluster,
    String version,
    @Nullable String engine,
    State state,
    Instant firstEventAt,
    Instant lastEventAt,
    long lagMillis,
    long eventsReceived,
    long eventsLost,
    long eventsMissing,
    int gapCount,
    List<Gap> gaps) {

  /** What the source is doing, as far as the collector can tell. */
  public enum State {
    LISTENING,
    PAUSED,
    /** It said goodbye. */
    STOPPED,
    /** It has missed three heartbeats. */
    SILENT;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
