package dev.wakeline.collector.timeline;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.events.Run;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A reason why a change or a run may be missing from an answer.
 *
 * @param from null if it is not known, or does not apply
 * @param until null also if it lasts
 */
public record BlindSpot(
    Kind kind,
    String text,
    @Nullable Instant from,
    @Nullable Instant until,
    @Nullable String sourceId,
    @Nullable String runId) {

  public static final int MAX_LISTED = 50;

  /** In the order in which they are listed. */
  public enum Kind {
    /** A limit kept datasets or runs from being looked at. */
    CUT,
    NO_METASTORE_LISTENER,
    NO_HIVE_HOOK,
    PENDING,
    DEAD_LETTERS,
    LOST,
    MISSING,
    PAUSED,
    SILENT,
    PARTIAL_RUN,
    UNFINISHED_RUN,
    /** Neither its text nor all of its expressions are known. */
    UNREAD_RUN,
    /** Lineage was followed on someone's word, and no run there is captured. */
    DECLARED,
    /** No captured run is known to write the table or the partition. */
    UNSEEN_WRITER;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public static BlindSpot of(Kind kind, String text) {
    return new BlindSpot(kind, text, null, null, null, null);
  }

  static BlindSpot in(ResolvedRun run, Kind kind, String text) {
    Run facts = run.reported().facts();
    return new BlindSpot(
        kind,
        text,
        Instant.ofEpochMilli(facts.getStartedAt()),
        facts.getEndedAt().map(Instant::ofEpochMilli).orElse(null),
        null,
        facts.getId());
  }
}
