package dev.wakeline.detection;

import java.util.Locale;

/** How much harm a leak would do, the least first. */
public enum Grade {
  LOW,
  MEDIUM,
  HIGH;

  public String inWords() {
    return name().toLowerCase(Locale.ROOT);
  }
}
