package dev.wakeline.collector.reruns;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** How it is known that a step has bad data. */
public enum Basis {
  OBSERVED,
  /** It, or a run before it, did not name its partitions or overlapped the bad write. */
  POSSIBLE,
  DECLARED;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
