package dev.wakeline.collector.sync;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Delimiters and null formats as people type and read them: \t, \001, and '' for nothing. */
final class Visible {
  private static final String EMPTY = "''";
  private static final Pattern UNSEEN = Pattern.compile("\\p{Cntrl}|^ $");
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:t|([01][0-7]{2})|(?:u00|x)(\\p{XDigit}{2}))");

  private Visible() {}

  static String of(String value) {
    return value.isEmpty()
        ? EMPTY
        : UNSEEN.matcher(value).replaceAll(found -> Matcher.quoteReplacement(escaped(found)));
  }

  static String parse(String typed) {
    return typed.equals(EMPTY)
        ? ""
        : ESCAPE.matcher(typed).replaceAll(found -> Matcher.quoteReplacement(meant(found)));
  }

  private static String escaped(MatchResult found) {
    char character = found.group().charAt(0);
    return character == '\t' ? "\\t" : String.format(Locale.ROOT, "\\%03o", (int) character);
  }

  private static String meant(MatchResult escape) {
    if (escape.group(1) != null) {
      return Character.toString(Integer.parseInt(escape.group(1), 8));
    }
    return escape.group(2) == null
        ? "\t"
        : Character.toString(Integer.parseInt(escape.group(2), 16));
  }
}
