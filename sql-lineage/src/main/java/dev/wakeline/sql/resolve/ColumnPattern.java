package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A regular expression for column names, with Java's meaning as in Hive. Java's matcher can
 * backtrack for ever, so each character that it reads is paid for.
 */
final class ColumnPattern {
  private static final int LONGEST = 10_000;
  private static final Pattern HUGE_COUNT = Pattern.compile("\\{[0-9]{4}");
  private static final Pattern BRANCH_END = Pattern.compile("\\\\.|\\[[^\\]]*+]|([|)])");

  /** Always matches, and reads a character, so that even an empty branch has a cost. */
  private static final String TOLL = "(?=[\\s\\S])";

  private final Pattern pattern;
  private final Budget budget;

  ColumnPattern(String regex, int offset, Budget budget) {
    if (regex.length() > LONGEST || HUGE_COUNT.matcher(regex).find()) {
      throw Refusal.limit("the pattern for column names is too large", offset);
    }
    this.budget = budget;
    budget.at(offset);
    String tolled =
        BRANCH_END
            .matcher(regex)
            .replaceAll(
                found -> {
                  // A parenthesis that closes flags, as in (?i), ends no branch.
                  boolean ends = found.group(1) != null && !closesFlags(regex, found.start());
                  return Matcher.quoteReplacement((ends ? TOLL : "") + found.group());
                });
    try {
      pattern = Pattern.compile(tolled, Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw Refusal.name(regex + " is no regular expression: " + e.getDescription(), offset);
    }
  }

  private static boolean closesFlags(String regex, int index) {
    return regex.substring(Math.max(0, index - 12), index).matches(".*\\(\\?[a-zA-Z-]+");
  }

  boolean matches(String name) {
    // The line break lies past the region: only the toll can read it.
    return pattern
        .matcher(new Metered(name + "\n"))
        .region(0, name.length())
        .useTransparentBounds(true)
        .matches();
  }

  private final class Metered implements CharSequence {
    private final String text;

    Metered(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      budget.spend(1);
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
