package dev.wakeline.collector.labels;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.findings.Finding;
import dev.wakeline.detection.Grade;
import org.jspecify.annotations.Nullable;

/**
 * That a column holds a class of sensitive data, with the evidence.
 *
 * @param form what became of the values on their way here; copied, if they were found here
 * @param arrival the last step of the way by which lineage brings it
 * @param decision the one that stands; for a namesake, that on the earlier table
 */
public record Label(
    LabelKey key,
    Grade grade,
    State state,
    Origin origin,
    Passage form,
    @Nullable Finding finding,
    @Nullable Arrival arrival,
    @Nullable Decision decision) {
  /** How sure it is. */
  public enum State {
    CONFIRMED,
    SUSPECTED,
    /** Some step of its way is known only from table to table, so the data may be here or not. */
    POSSIBLE,
    REJECTED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** How it came. Of several ways, the first counts. */
  public enum Origin {
    SAMPLED,
    LINEAGE,
    /** It was confirmed on an earlier, unrelated table of this name, and is up for review. */
    NAMESAKE,
    TYPED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public String column() {
    return key.column();
  }

  public String dataClass() {
    return key.dataClass();
  }

  public boolean holds() {
    return state != State.REJECTED;
  }
}
