package dev.wakeline.collector.lineage;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** Whether data flows along an edge. Where jobs disagree, the first of these holds. */
public enum EdgeState {
  CURRENT,
  /** Its job's last run did not read it, but the job keeps coming back to it. */
  PERIODIC,
  /** Its job has missed three of its runs. */
  STALE,
  /** Only a run that failed, or was partly captured, has used it since the last good one. */
  ATTEMPTED,
  /** Only a repair, or the like, has used it. */
  ONE_OFF,
  /** The last to use it was a run for an earlier date. */
  BACKFILL,
  /** Its job has since written the target without it or is gone, or one of its ends was dropped. */
  ENDED;

  /** Whether the target's next data depends on it. */
  public boolean holds() {
    return this == CURRENT || this == PERIODIC;
  }

  public String inWords() {
    return lowerCase().replace('_', '-');
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
