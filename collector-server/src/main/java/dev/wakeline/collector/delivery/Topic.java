package dev.wakeline.collector.delivery;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** What an alert is about. */
public enum Topic {
  /** A change to a table's definition, or a loss of its rows. */
  CHANGE,
  /** A jump in what it takes to make a table. */
  COST,
  /** Data that is stale, missing, or not as it should be. */
  HEALTH;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
