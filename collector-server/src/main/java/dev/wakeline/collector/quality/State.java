package dev.wakeline.collector.quality;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** How a check stands. */
public enum State {
  FAILED,
  UNKNOWN,
  PASSED,
  OFF;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
