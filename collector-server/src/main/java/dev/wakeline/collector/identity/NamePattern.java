package dev.wakeline.collector.identity;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A finite list of names, written short: {00..15} is a range, {a,b} a choice, and {n=00..15} one
 * that {n} repeats. It is only ever spelled out, so no name is matched against it.
 */
final class NamePattern {
  private static final Pattern BRACES = Pattern.compile("\\{(?:([a-zA-Z]++)=)?+([^{}]*+)}");
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})\\.\\.(\\d{1,9})");
  private static final CharMatcher BRACE = CharMatcher.anyOf("{}");

  /** Some text, and after it the value of one of the choices. */
  private record Piece(String text, int choice) {}

  /** A pattern's parts. */
  private record Template(List<Piece> pieces, String tail) {
    String fill(List<String> values) {
      return pieces.stream()
          .map(piece -> piece.text() + values.get(piece.choice()))
          .collect(joining("", "", tail));
    }
  }

  private final List<List<String>> choices = new ArrayList<>();
  private final Map<String, Integer> labels = new HashMap<>();
  private final int limit;
  private long count = 1;

  private NamePattern(int limit) {
    this.limit = limit;
  }

  /** Each name of {@code from}, with {@code to} as it reads for that name. */
  static List<Map.Entry<String, String>> pairs(String from, String to, int limit) {
    NamePattern pattern = new NamePattern(limit);
    Template source = pattern.read(from);
    int own = pattern.choices.size();
    Template target = pattern.read(to);
    checkArgument(
        pattern.choices.size() == own,
        "to: give one name. It may repeat a choice of from, as {n} repeats {n=00..15}.");
    return Lists.cartesianProduct(pattern.choices).stream()
        .map(values -> Map.entry(source.fill(values), target.fill(values)))
        .toList();
  }

  private Template read(String pattern) {
    checkArgument(
        BRACE.matchesNoneOf(BRACES.matcher(pattern).replaceAll("")),
        "the braces of '%s' do not pair up. They cannot be nested.",
        pattern);
    List<Piece> pieces = new ArrayList<>();
    Matcher braces = BRACES.matcher(pattern);
    int end = 0;
    while (braces.find()) {
      pieces.add(
          new Piece(
              pattern.substring(end, braces.start()), choiceOf(braces.group(1), braces.group(2))));
      end = braces.end();
    }
    return new Template(pieces, pattern.substring(end));
  }

  private int choiceOf(@Nullable String label, String inside) {
    if (label == null && labels.containsKey(inside)) {
      return labels.get(inside);
    }
    checkArgument(
        label == null || labels.putIfAbsent(label, choices.size()) == null,
        "{%s=…} comes twice. Write {%s} to repeat it.",
        label,
        label);
    choices.add(valuesOf(inside));
    return choices.size() - 1;
  }

  private List<String> valuesOf(String inside) {
    Matcher range = RANGE.matcher(inside);
    if (!range.matches()) {
      List<String> values = Splitter.on(',').trimResults().splitToList(inside);
      checkArgument(
          values.size() > 1 && !inside.contains(".."),
          "{%s} is no range such as {00..15}, no choice such as {a,b}, and repeats no {%s=…}.",
          inside,
          inside);
      multiplyBy(values.size());
      return values;
    }
    int first = Integer.parseInt(range.group(1));
    int last = Integer.parseInt(range.group(2));
    checkArgument(first <= last, "{%s} runs backwards.", inside);
    multiplyBy(last - first + 1L);
    int width = range.group(1).length();
    return IntStream.rangeClosed(first, last)
        .mapToObj(number -> Strings.padStart(Integer.toString(number), width, '0'))
        .toList();
  }

  private void multiplyBy(long values) {
    count *= values;
    checkArgument(count <= limit, "a rule may spell out at most 10,000 names. Make it several.");
  }
}
