package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** The accesses to a table that Ranger's Hive service knows. */
public enum Privilege {
  SELECT,
  UPDATE,
  CREATE,
  DROP,
  ALTER,
  INDEX,
  LOCK;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
