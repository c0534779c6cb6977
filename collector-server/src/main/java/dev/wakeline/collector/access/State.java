package dev.wakeline.collector.access;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** How a request stands. */
public enum State {
  WAITING,
  /** Approved, and not yet read back from Ranger. */
  NOT_APPLIED,
  GRANTED,
  REJECTED,
  WITHDRAWN,
  REVOKED,
  /** A longer one has taken its place. */
  REPLACED,
  EXPIRED,
  /** Its name no longer means the table, or its asker is shut out. */
  LAPSED;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }

  public String inWords() {
    return switch (this) {
      case WAITING -> "waiting for approval";
      case NOT_APPLIED -> "approved, not applied";
      case GRANTED -> "access granted";
      case REJECTED -> "request rejected";
      case WITHDRAWN -> "request withdrawn";
      case REVOKED -> "access revoked";
      case REPLACED -> "replaced by a longer one";
      case EXPIRED -> "past its last day";
      case LAPSED -> "lapsed";
    };
  }
}
