package dev.wakeline.cli;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes anyone's text safe to show in a terminal. */
final class Text {
  /** Controls, and the marks that break a line or reorder what stands on it. */
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private static final Pattern BREAK = Pattern.compile("[\\t\\r\\n]+ *");

  private Text() {}

  /** The text on one line, with its controls spelled out. */
  static String line(String text) {
    return escape(BREAK.matcher(text).replaceAll(" "));
  }

  /** The text's own lines, with their controls spelled out. */
  static List<String> block(String text) {
    return text.lines().map(line -> escape(line.replace("\t", "    "))).toList();
  }

  /** Spells controls as JSON does, so a line of JSON keeps its meaning. */
  static String escape(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(
            control ->
                Matcher.quoteReplacement(
                    String.format(Locale.ROOT, "\\u%04x", (int) control.group().charAt(0))));
  }

  static String count(long number, String noun) {
    String plural = noun.endsWith("ch") ? noun + "es" : noun + "s";
    return number(number) + " " + (number == 1 ? noun : plural);
  }

  static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
