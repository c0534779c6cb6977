package dev.wakeline.detection;

import static java.util.stream.Collectors.groupingBy;

import dev.wakeline.detection.Detector.Reading;
import dev.wakeline.detection.Numerals.Numeral;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a column's numbers into sets that are written alike. One order number in ten passes for a
 * card, and it is its nine peers that give it away.
 */
final class Peers {
  /** The name of a field in JSON or a query string. */
  private static final Pattern KEY = Pattern.compile("(\\w+)[\\\\\"']* ?[:=] ?[\\\\\"'\\[]*\\z");

  private static final Pattern DIGIT = Pattern.compile("[\\dXx]");
  private static final int LOOK_BACK = 32;

  /** A form that is rarer says too little, so such numbers go by their count of digits. */
  private static final int LEAST_OF_A_FORM = 10;

  /** {@code form} is its key, if it has one, and its text with every digit alike. */
  record Member(Sighting sighting, String form, @Nullable NumberClass kind) {
    static Member of(Reading reading, int row, Numeral number) {
      Sighting sighting = Sighting.of(reading, row, number.start(), number.end());
      Matcher key =
          KEY.matcher(reading.folded())
              .region(Math.max(0, number.start() - LOOK_BACK), number.start());
      return new Member(
          sighting,
          (key.find() ? key.group(1) : "") + "=" + DIGIT.matcher(sighting.text()).replaceAll("#"),
          number.kind());
    }

    private long digits() {
      return form.chars().filter(letter -> letter == '#').count();
    }
  }

  private Peers() {}

  static List<List<Member>> among(List<Member> numbers) {
    List<List<Member>> sets = new ArrayList<>();
    List<Member> rare = new ArrayList<>();
    for (List<Member> alike : numbers.stream().collect(groupingBy(Member::form)).values()) {
      if (alike.size() >= LEAST_OF_A_FORM) {
        sets.add(alike);
      } else {
        rare.addAll(alike);
      }
    }
    sets.addAll(rare.stream().collect(groupingBy(Member::digits)).values());
    return sets;
  }
}
