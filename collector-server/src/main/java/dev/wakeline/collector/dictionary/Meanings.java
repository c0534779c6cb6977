package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.wakeline.collector.dictionary.Note.Meaning;
import dev.wakeline.collector.http.OneLine;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The meanings of a column's values as people type them: "1 = paid" on each line, or "0:no, 1:yes"
 * on a single one. Double quotes keep a value or a meaning whole.
 */
final class Meanings {
  private static final int MAX_VALUES = 500;
  private static final int MAX_VALUE = 100;
  private static final int MAX_MEANING = 300;

  private static final Splitter LINES = Splitter.on('\n').trimResults().omitEmptyStrings();
  private static final CharMatcher EQUALS = CharMatcher.anyOf("=＝");
  private static final CharMatcher COLON_OR_TAB = CharMatcher.anyOf(":：\t");
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"");

  /** Commas and colons occur in prose, so a value may hold spaces only between ; and =. */
  private static final Pattern NEXT_PAIR =
      Pattern.compile(
          "[,;，；、]\\h{0,9}(?=[^\\h,;，；、=＝:：]{1,100}+\\h{0,9}[=＝:：])"
              + "|[;；](?=[^,;，；、=＝:：]{1,100}+[=＝])|[;；]$");

  private Meanings() {}

  static List<Meaning> read(String text) {
    List<String> lines = LINES.splitToList(text);
    boolean allOnOneLine = lines.size() == 1 && !text.contains("\"");
    return (allOnOneLine ? Splitter.on(NEXT_PAIR).omitEmptyStrings().splitToList(text) : lines)
        .stream().map(Meanings::pair).toList();
  }

  private static Meaning pair(String line) {
    Matcher quoted = QUOTED.matcher(line);
    int from = quoted.lookingAt() ? quoted.end() : 0;
    int sign = EQUALS.indexIn(line, from);
    if (sign < 0) {
      sign = COLON_OR_TAB.indexIn(line, from);
    }
    check(
        sign > 0,
        "“%s” is no value with its meaning. Write one on each line, as in 1 = paid."
            .formatted(Ascii.truncate(line, 60, "…")));
    return new Meaning(unquoted(line.substring(0, sign)), unquoted(line.substring(sign + 1)));
  }

  private static String unquoted(String text) {
    String trimmed = CharMatcher.whitespace().trimFrom(text);
    Matcher quoted = QUOTED.matcher(trimmed);
    return quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : trimmed;
  }

  static List<Meaning> checked(List<Meaning> meanings) {
    check(meanings.size() <= MAX_VALUES, "Explain at most " + MAX_VALUES + " values.");
    Set<String> seen = new HashSet<>();
    for (Meaning each : meanings) {
      check(
          OneLine.fits(each.value(), MAX_VALUE) && OneLine.fits(each.meaning(), MAX_MEANING),
          "A value may have %d characters and its meaning %d, each on one line without tabs."
              .formatted(MAX_VALUE, MAX_MEANING));
      check(!each.meaning().isBlank(), "The value “" + each.value() + "” has no meaning.");
      check(seen.add(each.value()), "The value “" + each.value() + "” is explained twice.");
    }
    return meanings;
  }

  /** Gives what {@link #read} takes back unchanged. */
  static String write(List<Meaning> meanings) {
    return meanings.stream()
        .map(
            each -> {
              boolean wouldSplit =
                  meanings.size() == 1
                      && NEXT_PAIR.matcher(each.value() + " = " + each.meaning()).find();
              String value = each.value();
              String meaning = each.meaning();
              return (isPlain(value) && EQUALS.matchesNoneOf(value) ? value : quoted(value))
                  + " = "
                  + (isPlain(meaning) && !wouldSplit ? meaning : quoted(meaning));
            })
        .collect(joining("\n"));
  }

  private static boolean isPlain(String text) {
    return !text.isEmpty()
        && !text.startsWith("\"")
        && CharMatcher.whitespace().trimFrom(text).equals(text);
  }

  private static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }
}
