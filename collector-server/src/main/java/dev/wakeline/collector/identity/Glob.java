package dev.wakeline.collector.identity;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A pattern in which * is any text and ? one character. By default it ignores case. */
public final class Glob {
  private final int[] pattern;
  private final boolean wholeUrn;
  private final IntUnaryOperator fold;

  public Glob(String pattern) {
    this(pattern, Character::toLowerCase);
  }

  static Glob mindingCase(String pattern) {
    return new Glob(pattern, IntUnaryOperator.identity());
  }

  private Glob(String pattern, IntUnaryOperator fold) {
    this.fold = fold;
    this.pattern = pattern.codePoints().map(fold).toArray();
    this.wholeUrn = pattern.contains("://");
  }

  public boolean matches(Urn urn) {
    return matches(wholeUrn ? urn.toString() : urn.name());
  }

  /** Only the last star is ever gone back to, so for one pattern the time is linear in the text. */
  public boolean matches(String name) {
    int[] text = name.codePoints().map(fold).toArray();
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
}
