package dev.wakeline.collector.lineage;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.util.List;

/** Which way a walk goes. */
public enum Direction {
  UP,
  DOWN,
  BOTH;

  public List<Direction> ways() {
    return this == BOTH ? List.of(UP, DOWN) : List.of(this);
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
