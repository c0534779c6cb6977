package dev.wakeline.detection;

import dev.wakeline.detection.ColumnCounts.Matches;
import java.util.List;
import java.util.regex.Pattern;

/** What a column's counts say of it. {@code found} is empty unless it is sensitive. */
public record Verdict(Outcome outcome, List<Matches> found) {
  /** Fewer different matches may be a hotline, a default or luck. */
  private static final int LEAST_MATCHES = 5;

  private static final int LEAST_TO_BE_CLEAN = 20;

  private static final Pattern NAMED_AS_PERSONAL =
      Pattern.compile(
          "(?i)(?:phone|mobile|msisdn|(?<![a-z])(?:tel|ssn)(?![a-z])|shouji|手机|电话)(?!.*id$)");

  /** One of three answers. */
  public enum Outcome {
    SENSITIVE,
    CLEAN,
    /**
     * Not enough to tell: too few values, too few matches, or matches that may be serial numbers.
     */
    UNCLEAR
  }

  /**
   * The name only settles a doubt. Phone numbers that are a table's key come sorted, and then look
   * just like serial numbers.
   */
  public static Verdict of(String column, ColumnCounts counts) {
    boolean named = NAMED_AS_PERSONAL.matcher(column).find();
    List<Matches> found =
        counts.matches().stream()
            .filter(
                matches -> matches.distinct() - (named ? 0 : matches.doubtful()) >= LEAST_MATCHES)
            .toList();
    if (!found.isEmpty()) {
      return new Verdict(Outcome.SENSITIVE, found);
    }
    boolean clean = counts.matches().isEmpty() && counts.filled() >= LEAST_TO_BE_CLEAN;
    return new Verdict(clean ? Outcome.CLEAN : Outcome.UNCLEAR, found);
  }
}
