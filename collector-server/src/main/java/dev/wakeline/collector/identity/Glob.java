package dev.wakeline.collector.identity;

import java.util.Arrays;

/** A pattern in which * is any text and ? one character. It ignores case. */
public final class Glob {
  private final int[] pattern;
  private final boolean wholeUrn;

  public Glob(String pattern) {
    this.pattern = folded(pattern);
    this.wholeUrn = pattern.contains("://");
  }

  public boolean matches(Urn urn) {
    return matches(wholeUrn ? urn.toString() : urn.name());
  }

  /** Only the last star is ever gone back to, so for one pattern the time is linear in the text. */
  public boolean matches(String name) {
    int[] text = folded(name);
    int next = 0;
    int afterStar = -1;
    int starEnd = 0;
    int index = 0;
    while (index < text.length) {
      if (next < pattern.length && pattern[next] == '*') {
        afterStar = ++next;
        starEnd = index;
      } else if (next < pattern.length && (pattern[next] == '?' || pattern[next] == text[index])) {
        next++;
        index++;
      } else if (afterStar >= 0) {
        next = afterStar;
        index = ++starEnd;
      } else {
        return false;
      }
    }
    return Arrays.stream(pattern, next, pattern.length).allMatch(rest -> rest == '*');
  }

  private static int[] folded(String text) {
    return text.codePoints().map(Character::toLowerCase).toArray();
  }
}
