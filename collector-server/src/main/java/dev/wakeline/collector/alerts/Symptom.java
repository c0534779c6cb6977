package dev.wakeline.collector.alerts;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check has found wrong with a table's data.
 *
 * @param lines the finding first, and then its evidence
 * @param foundAt when the data was seen to be so
 * @param runId of the write that left it so, if one is known
 */
public record Symptom(Kind kind, List<String> lines, Instant foundAt, @Nullable String runId) {
  /** Which check it was. */
  public enum Kind {
    STALE,
    EMPTY,
    ROW_COUNT,
    RULE_BROKEN,
    DISTRIBUTION_SHIFTED;

    /** The others are judged against the table's habits, which may just have changed. */
    public boolean isHigh() {
      return this == EMPTY || this == RULE_BROKEN;
    }
  }
}
