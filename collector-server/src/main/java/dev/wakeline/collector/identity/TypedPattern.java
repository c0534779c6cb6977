package dev.wakeline.collector.identity;

import dev.wakeline.collector.http.Fields;

/** The tables for which an admin turns something on, as typed into the field pattern. */
public final class TypedPattern {
  private static final int MAX_LENGTH = 500;
  private static final int MAX_PATTERNS = 500;

  private TypedPattern() {}

  /** Returns it as a URN, for a {@link Glob}. */
  public static String from(Fields fields) {
    String typed = fields.line("pattern", MAX_LENGTH);
    Fields.check(
        typed.contains("://") || (!typed.contains("/") && typed.matches(".*[.*].*")),
        "pattern: give db.table or a URN, with * for any text, such as dw.* or mysql://db1:3306/shop.*.");
    return Urn.inFull(typed);
  }

  /** Takes the length of a list of them, with the new one in it. */
  public static void checkCount(int patterns) {
    Fields.check(
        patterns <= MAX_PATTERNS,
        "There may be " + MAX_PATTERNS + " patterns at most. Use wider ones.");
  }
}
