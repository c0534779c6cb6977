package dev.wakeline.collector.readers;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** What a statement did to a table, or was to do. */
public enum Action {
  READ,
  /** Rows or files were added, replaced or removed. */
  WRITE,
  /** The table was made, altered, renamed or dropped. */
  DDL,
  /** A view was made over it, which takes no rows. */
  DEFINE_VIEW,
  /** A statement that never compiled names it, and no more can be told. */
  UNKNOWN;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
