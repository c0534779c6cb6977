package dev.wakeline.detection;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the long numbers in a text, which may be written in groups, and the class of each. */
final class Numerals {
  /** The strictest first, since a number is of the first class that accepts it. */
  private static final List<NumberClass> CLASSES =
      List.of(new NationalIds(), new BankCards(), new OldResidentIds(), new Phones());

  private static final Pattern GROUP = Pattern.compile("(?:\\d{17}|\\d{3})[Xx]|\\d++");
  private static final Pattern JOINT = Pattern.compile("[.-]|\\)? ?-? ?\\(?");
  private static final Pattern FRACTION = Pattern.compile("\\.(?!0(?!\\d))\\d");
  private static final int LEAST_DIGITS = 9;
  private static final int MOST_DIGITS = 19;
  private static final int MOST_GROUPS = 7;

  /** So many digits are a number of their own, even with a dash and more digits beside them. */
  private static final int STANDS_ALONE = 11;

  /** {@code kind} is null for a number of no class. */
  record Numeral(int start, int end, @Nullable NumberClass kind) {}

  private final String text;
  private final List<MatchResult> groups;

  private Numerals(String text) {
    this.text = text;
    this.groups = GROUP.matcher(text).results().toList();
  }

  static List<Numeral> in(String text) {
    return text.length() < LEAST_DIGITS ? List.of() : new Numerals(text).all();
  }

  private List<Numeral> all() {
    List<Numeral> all = new ArrayList<>();
    int reached = 0;
    for (int first = 0; first < groups.size(); first++) {
      if (groups.get(first).start() >= reached && mayStartAt(first)) {
        List<Numeral> readings = readingsFrom(first);
        Optional<Numeral> longest =
            readings.stream().filter(reading -> reading.kind() != null).reduce((a, b) -> b);
        all.addAll(longest.map(List::of).orElse(readings));
        reached = longest.map(Numeral::end).orElse(reached);
      }
    }
    return all;
  }

  /** The shortest first. */
  private List<Numeral> readingsFrom(int first) {
    List<Numeral> readings = new ArrayList<>();
    int digits = 0;
    for (int last = first; last < Math.min(groups.size(), first + MOST_GROUPS); last++) {
      digits += lengthOf(last);
      if (digits > MOST_DIGITS || (last > first && !JOINT.matcher(gapBefore(last)).matches())) {
        break;
      }
      if (digits >= LEAST_DIGITS && mayEndAt(last)) {
        int end = groups.get(last).end();
        int start = withSigns(groups.get(first).start(), end);
        String number = text.substring(start, end);
        readings.add(
            new Numeral(
                start,
                end,
                CLASSES.stream().filter(kind -> kind.accepts(number)).findFirst().orElse(null)));
      }
    }
    return readings;
  }

  /** Takes in the plus of a country code, and a bracket that closes within the number. */
  private int withSigns(int digit, int end) {
    boolean closes = text.substring(digit, end).contains(")");
    int start = digit;
    if (closes && text.startsWith("(", start - 1)) {
      start--;
    }
    // A plus between two words joins them, as in a URL or a sum.
    if (text.startsWith("+", start - 1) && !Text.isInWord(text, start - 2)) {
      start--;
    }
    return closes && text.startsWith("(+", start - 1) ? start - 1 : start;
  }

  private boolean mayStartAt(int group) {
    int start = groups.get(group).start();
    boolean afterDash = text.startsWith("-", start - 1);
    boolean negative =
        afterDash && text.substring(Math.max(0, start - 2), start - 1).matches("[ :=,\\[]?");
    return !Text.isInWord(text, start - 1)
        && !negative
        && !gapBefore(group).equals(".")
        && (!afterDash || lengthOf(group) >= STANDS_ALONE);
  }

  private boolean mayEndAt(int group) {
    int end = groups.get(group).end();
    boolean goesOn = text.startsWith("-", end) && Text.isInWord(text, end + 1);
    return !Text.isInWord(text, end)
        && !FRACTION.matcher(text).region(end, text.length()).lookingAt()
        && (!goesOn || lengthOf(group) >= STANDS_ALONE);
  }

  private String gapBefore(int group) {
    return group == 0 ? "" : text.substring(groups.get(group - 1).end(), groups.get(group).start());
  }

  private int lengthOf(int group) {
    return groups.get(group).end() - groups.get(group).start();
  }
}
