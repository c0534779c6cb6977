package dev.wakeline.detection;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;

/** A user's pattern, which takes time in proportion to the text whatever it says. */
final class BoundedRegex {
  private static final int MAX_LENGTH = 300;
  private static final int MAX_STEPS = 3_000;

  /** One search is linear, but each may read to the end. So a long text is searched in windows. */
  private static final int WINDOW = 1_000;

  private static final int OVERLAP = 200;

  /** A counted repeat, with the sign before it if it may repeat another. */
  private static final java.util.regex.Pattern REPEAT =
      java.util.regex.Pattern.compile("(?:(?<=([)}?*+]|\\\\E))|)\\{(?:\\d*,)?(\\d+),?}");

  private final String dataClass;
  private final Pattern pattern;

  BoundedRegex(CustomPattern custom) {
    String regex = custom.regex();
    check(
        regex.length() <= MAX_LENGTH,
        "The pattern may have " + MAX_LENGTH + " characters at most.");
    // The compiler writes out nested repeats, and would run out of memory before it could be asked.
    check(
        stepsOf(regex) <= MAX_STEPS,
        "The pattern repeats too much. Use smaller counts, or + in place of one.");
    try {
      this.pattern = Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "The pattern is not in RE2's syntax, which has no look-around or back-references: "
              + e.getDescription()
              + ".",
          e);
    }
    check(!pattern.matches(""), "The pattern matches an empty text. Make it demand a character.");
    this.dataClass = custom.name();
  }

  /** About its length with each repeat written out, as if all groups were nested. */
  private static double stepsOf(String regex) {
    double outer = 1;
    double inner = regex.length();
    for (MatchResult repeat : REPEAT.matcher(regex).results().toList()) {
      double count = Math.max(1, Double.parseDouble(repeat.group(2)));
      if (repeat.group(1) == null) {
        inner += count;
      } else {
        outer *= count;
      }
    }
    return outer * inner;
  }

  private static void check(boolean sound, String otherwise) {
    if (!sound) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  /** The whole text if that matches; else the matches that cut no word or number in two. */
  List<Span> find(String text) {
    String value = text.strip();
    if (value.length() <= WINDOW && pattern.matches(value)) {
      int start = text.indexOf(value);
      return List.of(new Span(start, start + value.length(), dataClass));
    }
    List<Span> spans = new ArrayList<>();
    int reached = 0;
    for (int from = 0; from < text.length(); from += WINDOW) {
      Matcher match =
          pattern.matcher(text.substring(from, Math.min(text.length(), from + WINDOW + OVERLAP)));
      while (match.find() && match.start() < WINDOW) {
        int start = from + match.start();
        int end = from + match.end();
        if (start >= reached
            && start < end
            && !Text.splitsWord(text, start)
            && !Text.splitsWord(text, end)) {
          spans.add(new Span(start, end, dataClass));
          reached = end;
        }
      }
    }
    return spans;
  }
}
