package dev.wakeline.collector.lineage;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** Whether data flows along an edge. Where jobs disagree, the first of these holds. */
public enum EdgeState {
  CURRENT,
  /** Only a run that failed, or was partly captured, has used it since the last good one. */
  ATTEMPTED,
  /** Its job has since written the target without it, or one of its ends was dropped. */
  ENDED;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
