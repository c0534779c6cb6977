package dev.wakeline.detection;

import java.time.YearMonth;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** China's identity numbers from before 1999: 15 digits, with no century and no check digit. */
final class OldResidentIds implements NumberClass {
  private static final Pattern WRITTEN =
      Pattern.compile(NationalIds.AREA + "(\\d\\d)(0[1-9]|1[0-2])(\\d\\d)\\d{3}");

  /** Few who were born before 1940 are in a table, and many orders from after 2000. */
  private static final Pattern OF_THIS_CENTURY = Pattern.compile("\\d{6}[0-3]\\d*");

  @Override
  public String name() {
    return DataClass.NATIONAL_ID;
  }

  @Override
  public boolean accepts(String number) {
    Matcher id = WRITTEN.matcher(number);
    return id.matches()
        && YearMonth.of(1900 + Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2)))
            .isValidDay(Integer.parseInt(id.group(3)));
  }

  @Override
  public double leastShare() {
    return 0.7;
  }

  @Override
  public boolean isInDoubt(List<String> passed, int failed) {
    return NumberClass.nearlyAll(passed, OF_THIS_CENTURY);
  }
}
