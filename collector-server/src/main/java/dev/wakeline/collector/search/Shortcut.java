package dev.wakeline.collector.search;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/**
 * The one thing that a pasted id or path stands for.
 *
 * @param id for a dataset, its URN
 */
public record Shortcut(Kind kind, String id) {
  /** What the id is of. */
  public enum Kind {
    RUN,
    APPLICATION,
    /** A scheduler's run of a flow, as the scheduler tells it. */
    FLOW_RUN,
    /** One that only job histories tell of. */
    EXECUTION,
    FLOW,
    JOB,
    DATASET;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** Azkaban's executions are numbers, which may as well be a part of a table's name. */
  public boolean outranks(int hits) {
    return (kind != Kind.EXECUTION && kind != Kind.FLOW_RUN) || hits == 0;
  }
}
