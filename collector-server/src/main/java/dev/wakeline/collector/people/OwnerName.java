package dev.wakeline.collector.people;

import com.google.common.base.CharMatcher;
import dev.wakeline.collector.http.OneLine;

/** The name of a person or a team, as a request gives it. */
final class OwnerName {
  private static final int MAX_LENGTH = 200;

  private OwnerName() {}

  static String check(String typed) {
    String name = CharMatcher.whitespace().trimFrom(typed);
    if (name.isEmpty() || !OneLine.fits(name, MAX_LENGTH)) {
      throw new IllegalArgumentException(OneLine.advice(MAX_LENGTH));
    }
    return name;
  }
}
