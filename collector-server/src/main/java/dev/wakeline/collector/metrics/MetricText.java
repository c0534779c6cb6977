package dev.wakeline.collector.metrics;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.CharMatcher;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.OneLine;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The written part of a metric. What is not given is empty.
 *
 * @param definition in Markdown
 */
public record MetricText(
    String name,
    List<String> otherNames,
    String subject,
    String definition,
    String sql,
    String owner) {
  public static final MetricText BLANK = new MetricText("", List.of(), "", "", "", "");

  /** A form has its other names on one line. A Chinese keyboard types its own commas. */
  public static final CharMatcher NAME_SEPARATORS = CharMatcher.anyOf(",;，；、");

  public static final int MAX_NAME = 100;
  private static final int MAX_TEXT = 20_000;
  private static final int MAX_OWNER = 200;
  private static final int MAX_OTHER_NAMES = 20;

  /** Names that differ only in letter case, width or spacing are one name. */
  static String keyOf(String name) {
    return CharMatcher.whitespace()
        .trimAndCollapseFrom(Normalizer.normalize(name, Normalizer.Form.NFKC), ' ')
        .toLowerCase(Locale.ROOT);
  }

  MetricText withSql(String other) {
    return new MetricText(name, otherNames, subject, definition, other, owner);
  }

  /** Without stray spaces and repeated names. What is past a limit is refused. */
  MetricText checked() {
    Fields.check(!keyOf(name).isEmpty(), "name: give the metric a name, such as GMV.");
    Fields.check(
        otherNames.stream().allMatch(NAME_SEPARATORS::matchesNoneOf),
        "otherNames: give each by itself, without commas or semicolons.");
    Map<String, String> others =
        otherNames.stream()
            .map(other -> line("otherNames", other, MAX_NAME))
            .collect(
                toMap(
                    MetricText::keyOf, other -> other, (first, same) -> first, LinkedHashMap::new));
    others.remove("");
    others.remove(keyOf(name));
    Fields.check(
        others.size() <= MAX_OTHER_NAMES, "otherNames: give at most " + MAX_OTHER_NAMES + ".");
    return new MetricText(
        line("name", name, MAX_NAME),
        List.copyOf(others.values()),
        line("subject", subject, MAX_NAME),
        lines("definition", definition),
        lines("sql", sql),
        line("owner", owner, MAX_OWNER));
  }

  private static String line(String field, String typed, int maxLength) {
    String line = CharMatcher.whitespace().trimFrom(typed);
    Fields.check(OneLine.fits(line, maxLength), field + ": " + OneLine.advice(maxLength));
    return line;
  }

  /** A browser ends lines with CR LF, which must not count as an edit. */
  private static String lines(String field, String typed) {
    String text = typed.replace("\r\n", "\n").strip();
    Fields.check(text.length() <= MAX_TEXT, field + ": give at most " + MAX_TEXT + " characters.");
    return text;
  }
}
