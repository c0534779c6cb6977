package dev.wakeline.collector.profiles;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;

/** The two ways in which a table's real values are collected. Each is turned on by itself. */
public enum ProbeKind {
  PROFILES,
  SAMPLES;

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
