package dev.wakeline.collector.columns;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;

/** What becomes of a column's values in a statement. Those that reveal most come first. */
public enum Passage {
  COPIED,
  TRANSFORMED,
  /** They may arrive in any form. */
  UNKNOWN,
  HASHED,
  /** Only their number or size arrives. */
  COUNTED,
  /** They only decide which other value arrives, as in the condition of a CASE. */
  TESTED,
  FILTERED,
  JOINED,
  GROUPED,
  SORTED;

  public static Passage of(Derivation.Kind clause) {
    return switch (clause) {
      case FILTER -> FILTERED;
      case JOIN -> JOINED;
      case GROUP -> GROUPED;
      case SORT -> SORTED;
    };
  }

  public boolean carriesValues() {
    return compareTo(HASHED) <= 0;
  }

  /** No step gives back what an earlier one took away. */
  public Passage then(Passage next) {
    return Comparators.max(this, next);
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
