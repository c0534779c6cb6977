package dev.wakeline.collector.dictionary;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** Who makes an edit, and how. */
public record Signature(String author, Means means) {
  /** How an edit was made. */
  public enum Means {
    EDIT,
    IMPORT,
    RESTORE;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
