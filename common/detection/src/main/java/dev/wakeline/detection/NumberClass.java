package dev.wakeline.detection;

import java.util.List;
import java.util.regex.Pattern;

/** A built-in class whose values are numbers, and so can be mistaken for others. */
interface NumberClass {
  String name();

  /** Takes a number as it is written, with its separators. */
  boolean accepts(String number);

  /** The share of like numbers that must pass, which is well above what chance gives. */
  double leastShare();

  /** Whether numbers of one form, of which enough pass, may all the same be something else. */
  default boolean isInDoubt(List<String> passed, int failed) {
    return false;
  }

  /** Allows for a stray one in twenty. */
  static boolean nearlyAll(List<String> numbers, Pattern form) {
    return numbers.stream().filter(form.asMatchPredicate()).count() >= 0.95 * numbers.size();
  }
}
