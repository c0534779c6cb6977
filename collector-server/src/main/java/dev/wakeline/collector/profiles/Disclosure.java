package dev.wakeline.collector.profiles;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.events.Withholding;

/** Whether a reader sees a table's real values, or only their shape. This alone decides it. */
public enum Disclosure {
  REAL,
  MASKED;

  /** These give a date, a decimal or an address its shape. */
  private static final String SEPARATORS = " -:./@_,";

  public static Disclosure to(Person reader) {
    return reader.may(Access.ADMINISTER) ? REAL : MASKED;
  }

  String show(String value) {
    if (this == REAL || value.equals(Withholding.MARK)) {
      return value;
    }
    // Their lengths alone would tell the two apart.
    if (Ascii.equalsIgnoreCase(value, "true") || Ascii.equalsIgnoreCase(value, "false")) {
      return "xxxx";
    }
    StringBuilder shape = new StringBuilder();
    value.codePoints().map(Disclosure::shapeOf).forEach(shape::appendCodePoint);
    return shape.toString();
  }

  private static int shapeOf(int character) {
    if (SEPARATORS.indexOf(character) >= 0) {
      return character;
    } else if (Character.isDigit(character)) {
      return '#';
    } else if (Character.isUpperCase(character)) {
      return 'X';
    }
    return Character.isLowerCase(character) ? 'x' : '*';
  }
}
