package dev.wakeline.detection;

import java.util.List;

/** A kind of sensitive value. */
public record DataClass(String name, Grade grade) {
  public static final String PHONE = "phone";
  public static final String EMAIL = "email";
  public static final String NATIONAL_ID = "national-id";
  public static final String BANK_CARD = "bank-card";

  /** With the grades that they have until an admin gives others. */
  public static final List<DataClass> BUILT_IN =
      List.of(
          new DataClass(PHONE, Grade.MEDIUM),
          new DataClass(EMAIL, Grade.MEDIUM),
          new DataClass(NATIONAL_ID, Grade.HIGH),
          new DataClass(BANK_CARD, Grade.HIGH));

  public static boolean isBuiltIn(String name) {
    return BUILT_IN.stream().anyMatch(builtIn -> builtIn.name.equals(name));
  }
}
