package dev.wakeline.collector.ranger;

import dev.wakeline.collector.domains.RangerPattern;

/** Compares two of Ranger's patterns. A plain name is a pattern too. */
final class Patterns {
  static final String ANY = "*";

  private Patterns() {}

  /** Whether the wide one surely matches every name that the narrow one does. */
  static boolean includes(String wide, String narrow) {
    // A question mark would match the other's star, and not all that the star stands for.
    return !(wide.contains("?") && narrow.contains(ANY)) && new RangerPattern(wide).matches(narrow);
  }

  /** Whether some name matches both patterns. */
  static boolean mayMeet(String one, String other) {
    boolean[][] reached = new boolean[one.length() + 2][other.length() + 2];
    reached[0][0] = true;
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (!reached[i][j]) {
          continue;
        }
        if (one.startsWith(ANY, i) || other.startsWith(ANY, j)) {
          reached[i + 1][j] = true;
          reached[i][j + 1] = true;
        } else if (one.startsWith("?", i)
            || other.startsWith("?", j)
            || one.regionMatches(/* ignoreCase= */ true, i, other, j, 1)) {
          reached[i + 1][j + 1] = true;
        }
      }
    }
    return reached[one.length()][other.length()];
  }
}
