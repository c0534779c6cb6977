package dev.wakeline.detection;

import dev.wakeline.detection.ColumnCounts.Matches;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a column's counts say of it. {@code found} is empty unless it is sensitive. */
public record Verdict(Outcome outcome, List<Matches> found) {
  /** Fewer different matches may be a hotline, a default or luck. */
  private static final int LEAST_MATCHES = 5;

  private static final int LEAST_TO_BE_CLEAN = 20;

  private static final Map<String, Pattern> NAMES =
      Map.of(
          DataClass.PHONE, named("phone|mobile|msisdn|(?<![a-z])tel(?![a-z])|shouji|手机|电话"),
          DataClass.EMAIL, named("mail|邮箱"),
          DataClass.NATIONAL_ID, named("(?<![a-z])(?:ssn|sfz|id_?card|id_?no)|身份证"),
          DataClass.BANK_CARD, named("(?:bank|credit|debit)_?card|银行卡"));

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
    List<Matches> found =
        counts.matches().stream()
            .filter(
                matches ->
                    matches.distinct() - (isNamedFor(matches, column) ? 0 : matches.doubtful())
                        >= LEAST_MATCHES)
            .toList();
    if (!found.isEmpty()) {
      return new Verdict(Outcome.SENSITIVE, found);
    }
    boolean clean = counts.matches().isEmpty() && counts.filled() >= LEAST_TO_BE_CLEAN;
    return new Verdict(clean ? Outcome.CLEAN : Outcome.UNCLEAR, found);
  }

  private static boolean isNamedFor(Matches matches, String column) {
    Pattern name = NAMES.get(matches.dataClass());
    return name != null && name.matcher(column).find();
  }

  /** A name such as phone_model_id is of a key. */
  private static Pattern named(String words) {
    return Pattern.compile("(?i)(?:" + words + ")(?!.*id$)");
  }
}
