package dev.wakeline.collector.home;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that needs a person's attention.
 *
 * @param subject what it is about: a table, a source, a channel or the event log
 * @param urn null unless that is a table
 * @param id of the alert, the run, the source, or the request if only one waits
 * @param since null if it is not known
 */
public record Concern(
    Kind kind,
    Why why,
    boolean high,
    String subject,
    @Nullable Urn urn,
    @Nullable String id,
    String summary,
    @Nullable Instant since) {
  /** What is wrong. */
  public enum Kind {
    ALERT,
    FAILING_CHECK,
    FAILED_RUN,
    ACCESS_REQUEST,
    SILENT_SOURCE,
    FAILING_SOURCE,
    DEAD_LETTERS,
    FAILING_RANGER,
    FAILING_CHANNEL;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** Why it is this person's. */
  public enum Why {
    OWNS_TABLE,
    OWNS_JOB,
    OWNS_DOWNSTREAM,
    APPROVES,
    ADMINISTERS;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
