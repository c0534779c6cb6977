package dev.wakeline.collector.columns;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts any dialect's SQL, or a piece of it, into words, and refuses nothing. A match is in the
 * group "layout" (space or a comment), "string" or "name" (in backticks), or else in none.
 */
public final class SqlWords {
  private static final Pattern WITH_ESCAPES =
      words("'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?");
  private static final Pattern WITHOUT_ESCAPES = words("'[^']*+'?|\"[^\"]*+\"?");

  private SqlWords() {}

  // Every quantifier is possessive and every closing mark optional, so the time is linear.
  private static Pattern words(String string) {
    return Pattern.compile(
        "(?<layout>[\\s;]++|--[^\\n]*+|/\\*(?!\\+)(?:[^*]++|\\*(?!/))*+(?:\\*/)?)"
            + "|(?<string>"
            + string
            + ")|`(?<name>[^`]*+)`?|\\d++\\.\\d++|[\\p{L}\\w]++|[<>=!]++|.",
        Pattern.DOTALL);
  }

  /** As Hive, Spark and MySQL read it. */
  public static Matcher in(String sql) {
    return WITH_ESCAPES.matcher(sql);
  }

  /** As Trino and PostgreSQL do, to which a backslash is a character like any other. */
  public static Matcher inStandard(String sql) {
    return WITHOUT_ESCAPES.matcher(sql);
  }
}
