package dev.wakeline.collector.http;

import com.google.common.base.CharMatcher;

/** A name or a note that someone typed, which has to fit a table's cell or a message's line. */
public final class OneLine {
  private OneLine() {}

  public static boolean fits(String text, int maxLength) {
    return text.length() <= maxLength && CharMatcher.javaIsoControl().matchesNoneOf(text);
  }

  public static String advice(int maxLength) {
    return "give one line of at most " + maxLength + " characters.";
  }
}
