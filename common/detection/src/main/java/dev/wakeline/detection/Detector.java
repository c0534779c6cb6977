package dev.wakeline.detection;

import static java.util.stream.Collectors.toCollection;

import dev.wakeline.detection.Numerals.Numeral;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells sensitive values from the rest, in time that is linear in the text. Threads may share it.
 */
public final class Detector {
  /** A phone's extension, or the ".0" that a spreadsheet gives a number. */
  private static final Pattern TRIFLE =
      Pattern.compile("(?i)(?:\\.0|,? ?(?:x|ext\\.?|转|分机) ?\\d{1,6})?\\s*");

  /** What Hive makes of a long number that went through a DOUBLE on its way to a text. */
  private static final Pattern CAST_DOUBLE = Pattern.compile("\\d\\.\\d{8,12}E1[0-2]");

  /**
   * What one text holds.
   *
   * @param numerals its long numbers, of a class or not
   * @param others its e-mail addresses, and the matches of the user's patterns
   */
  record Reading(String folded, List<Numeral> numerals, List<Span> others) {
    boolean isAll(int start, int end) {
      return folded.substring(0, start).isBlank()
          && TRIFLE.matcher(folded).region(end, folded.length()).matches();
    }

    List<Span> spans() {
      List<Span> spans = new ArrayList<>(others);
      for (Numeral numeral : numerals) {
        if (numeral.kind() != null) {
          spans.add(new Span(numeral.start(), numeral.end(), numeral.kind().name()));
        }
      }
      spans.sort(Comparator.comparingInt(Span::start).thenComparing(Span::dataClass));
      return spans;
    }
  }

  private final List<BoundedRegex> patterns;

  private Detector(List<BoundedRegex> patterns) {
    this.patterns = patterns;
  }

  /**
   * Knows the built-in classes and these.
   *
   * @throws IllegalArgumentException with a sentence for the user, if a pattern cannot be used
   */
  public static Detector of(List<CustomPattern> patterns) {
    return new Detector(patterns.stream().map(BoundedRegex::new).toList());
  }

  /** The classes that the whole value is of. One value alone may pass by chance. */
  public Set<String> classesOf(String value) {
    Reading reading = read(value);
    return reading.spans().stream()
        .filter(span -> reading.isAll(span.start(), span.end()))
        .map(Span::dataClass)
        .collect(toCollection(TreeSet::new));
  }

  /** By their starts. Those of a user's pattern may overlap others. */
  public List<Span> find(String text) {
    return read(text).spans();
  }

  /** Counts what a column's values hold, for its {@link Verdict}. */
  public ColumnCounts count(List<? extends @Nullable String> values) {
    Tally tally = new Tally();
    for (String value : values) {
      tally.add(read(value == null ? "" : withoutExponent(value)));
    }
    return tally.counts();
  }

  private static String withoutExponent(String value) {
    return CAST_DOUBLE.matcher(value).matches() ? new BigDecimal(value).toPlainString() : value;
  }

  private Reading read(String text) {
    String folded = Text.folded(text);
    List<Span> others = new ArrayList<>(Emails.find(folded));
    BitSet inAddress = new BitSet();
    others.forEach(address -> inAddress.set(address.start(), address.end()));
    for (BoundedRegex pattern : patterns) {
      // A pattern may itself be written with full-width signs.
      List<Span> asTyped = pattern.find(text);
      List<Span> asFolded = folded.equals(text) ? asTyped : pattern.find(folded);
      others.addAll(asFolded.size() > asTyped.size() ? asFolded : asTyped);
    }
    return new Reading(
        folded,
        Numerals.in(folded).stream().filter(number -> !inAddress.get(number.end() - 1)).toList(),
        others);
  }
}
