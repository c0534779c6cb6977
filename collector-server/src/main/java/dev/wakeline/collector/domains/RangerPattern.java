package dev.wakeline.collector.domains;

import java.util.regex.Pattern;

/**
 * A database's or table's value in a policy of Ranger's Hive service: * is any text, ? is one
 * UTF-16 unit, and case is ignored. Macros such as {USER} are not expanded, so no rule has one. It
 * is no {@code Glob}, which counts code points, folds case otherwise and has no quirks.
 */
public final class RangerPattern {
  /** Commons IO, which Ranger matches with, forgets a star that a question mark follows. */
  private static final Pattern FORGOTTEN_STARS = Pattern.compile("\\*++(\\??)");

  private final String pattern;
  private final boolean matchesAll;

  public RangerPattern(String value) {
    this.pattern =
        FORGOTTEN_STARS.matcher(fold(value)).replaceAll(run -> run.group(1).isEmpty() ? "*" : "?");
    this.matchesAll = pattern.isEmpty() || pattern.equals("*");
  }

  public boolean matches(String name) {
    return matchesFolded(fold(name));
  }

  /** Only the last star is ever gone back to, so the time is at most pattern times name. */
  boolean matchesFolded(String name) {
    // Ranger takes these two names as a request for everything.
    if (matchesAll || name.isEmpty() || name.equals("*")) {
      return matchesAll;
    }
    int next = 0;
    int afterStar = -1;
    int starEnd = 0;
    int index = 0;
    while (index < name.length()) {
      int wanted = next < pattern.length() ? pattern.charAt(next) : -1;
      if (wanted == '*') {
        afterStar = ++next;
        starEnd = index;
      } else if (wanted == '?' || wanted == name.charAt(index)) {
        next++;
        index++;
      } else if (afterStar >= 0) {
        next = afterStar;
        index = ++starEnd;
      } else {
        return false;
      }
    }
    return next == pattern.length() || (next == pattern.length() - 1 && pattern.endsWith("*"));
  }

  /** Two texts are equal but for case, as String.equalsIgnoreCase has it, if they fold alike. */
  static String fold(String text) {
    for (int index = 0; index < text.length(); index++) {
      char letter = text.charAt(index);
      if (letter > 'z' || (letter >= 'A' && letter <= 'Z')) {
        int[] folded =
            text.codePoints().map(Character::toUpperCase).map(Character::toLowerCase).toArray();
        return new String(folded, 0, folded.length);
      }
    }
    return text;
  }
}
