package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;

/** A part of a note. Each is edited, and has its history, apart from the others. */
public enum Part {
  DESCRIPTION,
  GRAIN,
  TAGS,
  VALUES;

  public static final int MAX_LENGTH = 10_000;
  public static final int MAX_GRAIN = 200;

  private static final CharMatcher CONTROLS =
      CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\n\t"));

  /** Pages put these words before a grain themselves. */
  private static final Pattern GRAIN_OPENING = Pattern.compile("(?i)^(?:one row per )++");

  /** Those that a column, or the dataset {@link Entry#ITSELF}, can have. */
  public static List<Part> of(String column) {
    return column.equals(Entry.ITSELF)
        ? List.of(DESCRIPTION, GRAIN, TAGS)
        : List.of(DESCRIPTION, VALUES, TAGS);
  }

  /** The one spelling of what was typed. Throws a Problem if it cannot be this part. */
  public String tidy(String typed) {
    String text =
        CharMatcher.whitespace().trimFrom(typed.replace("\r\n", "\n").replace('\r', '\n'));
    check(CONTROLS.matchesNoneOf(text), "The text holds a control character. Remove it.");
    // Its tidy spelling may be the longer one, and has to be taken again.
    return fitting(spelled(fitting(text)));
  }

  private static String fitting(String text) {
    check(text.length() <= MAX_LENGTH, "A text may have at most " + MAX_LENGTH + " characters.");
    return text;
  }

  private String spelled(String text) {
    return switch (this) {
      case DESCRIPTION -> text;
      case GRAIN -> {
        String line = CharMatcher.whitespace().collapseFrom(text, ' ');
        check(line.length() <= MAX_GRAIN, "A grain may have at most " + MAX_GRAIN + " characters.");
        yield GRAIN_OPENING.matcher(line).replaceFirst("");
      }
      case TAGS -> Tags.write(Tags.checked(Tags.read(text)));
      case VALUES -> Meanings.write(Meanings.checked(Meanings.read(text)));
    };
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
