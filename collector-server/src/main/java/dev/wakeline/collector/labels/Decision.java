package dev.wakeline.collector.labels;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.columns.Passage;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a person said of a class of data in a column.
 *
 * @param form that of the values then, which their copies go on having
 * @param mask for a confirmation, how Hive is to hide the column; null if it is not to
 * @param byLineage whether lineage brought the label then. If not, a rejection is only of what was
 *     sampled or typed, and does not hold against what lineage brings later
 */
public record Decision(
    Verdict verdict,
    String by,
    Instant at,
    String note,
    Passage form,
    @Nullable Mask mask,
    boolean byLineage) {
  /** What was said. */
  public enum Verdict {
    CONFIRMED,
    REJECTED,
    /** Takes back the decision before it, and leaves the label to its evidence. */
    WITHDRAWN;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  boolean stopsLineage() {
    return verdict == Verdict.REJECTED && byLineage;
  }

  public boolean confirms() {
    return verdict == Verdict.CONFIRMED;
  }
}
