package dev.wakeline.detection;

import java.time.YearMonth;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** China's resident identity numbers of 18 digits, and US social security numbers with dashes. */
final class NationalIds implements NumberClass {
  /** A province, and four digits for the city and county. */
  static final String AREA = "(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])\\d{4}";

  private static final Pattern CHINESE =
      Pattern.compile(AREA + "[ -]?((?:19|20)\\d\\d) ?(0[1-9]|1[0-2])(\\d\\d)[ -]?\\d{3}[\\dXx]");
  private static final Pattern AMERICAN =
      Pattern.compile("(?!000|666|9)\\d{3}-(?!00)\\d\\d-(?!0000)\\d{4}");

  /** A social security number has no check digit, and eight in nine codes of its form pass. */
  private static final double MOST_FAILING_AMERICAN = 0.03;

  /** Among fewer codes, so few failures come by chance too often for any to be forgiven. */
  private static final int LEAST_TO_FORGIVE = 100;

  @Override
  public String name() {
    return DataClass.NATIONAL_ID;
  }

  @Override
  public boolean accepts(String number) {
    Matcher id = CHINESE.matcher(number);
    if (!id.matches()) {
      return AMERICAN.matcher(number).matches();
    }
    return YearMonth.of(Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2)))
            .isValidDay(Integer.parseInt(id.group(3)))
        && hasCheckDigit(number.replace(" ", "").replace("-", ""));
  }

  /** ISO 7064, MOD 11-2. */
  private static boolean hasCheckDigit(String id) {
    return id.chars()
            .map(digit -> digit > '9' ? 10 : digit - '0')
            .reduce(0, (sum, digit) -> (2 * sum + digit) % 11)
        == 1;
  }

  @Override
  public double leastShare() {
    return 0.5;
  }

  @Override
  public boolean isInDoubt(List<String> passed, int failed) {
    int all = passed.size() + failed;
    double forgiven = all < LEAST_TO_FORGIVE ? 0 : MOST_FAILING_AMERICAN * all;
    return AMERICAN.matcher(passed.get(0)).matches() && failed > forgiven;
  }
}
