package dev.wakeline.collector.quality;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.alerts.Symptom;

/** The checks that every table has. */
public enum BuiltIn {
  FRESHNESS("Fresh", Symptom.Kind.STALE),
  EMPTY("Not empty", Symptom.Kind.EMPTY),
  ROW_COUNT("Usual row count", Symptom.Kind.ROW_COUNT);

  private final String title;
  private final Symptom.Kind symptom;

  BuiltIn(String title, Symptom.Kind symptom) {
    this.title = title;
    this.symptom = symptom;
  }

  String title() {
    return title;
  }

  Symptom.Kind symptom() {
    return symptom;
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
