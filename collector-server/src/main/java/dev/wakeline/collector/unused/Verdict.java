package dev.wakeline.collector.unused;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** Whether anyone needs a table or a column. */
public enum Verdict {
  UNUSED,
  /** No read was seen, but some may have been missed. */
  UNKNOWN,
  TOO_NEW,
  USED;

  public String inWords() {
    return lowerCase().replace('_', ' ');
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
