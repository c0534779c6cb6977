package dev.wakeline.detection;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Phone numbers that their country's numbering plan has room for. */
final class Phones implements NumberClass {
  private static final PhoneNumberUtil PLANS = PhoneNumberUtil.getInstance();

  /** Amounts and coordinates have one dot, and IP addresses three. */
  private static final Pattern DOTTED =
      Pattern.compile("[^.]*\\.\\d+|\\d{1,3}(?:\\.\\d{1,3}){3}.*");

  private static final Pattern INTERNATIONAL = Pattern.compile("\\(?(?:\\+|00) ?\\(?([1-9].*)");
  private static final Pattern CHINESE_MOBILE =
      Pattern.compile(
          "(?:\\(?0?86\\)?[ -]?)?(1\\d\\d(?:\\d{8}|[ -]\\d{8}|[ .-]\\d{4}[ .-]\\d{4}|\\d[ -]\\d{3}[ -]\\d{4}))");
  private static final Pattern CHINESE_LANDLINE =
      Pattern.compile(
          "(?:86[ -]0?|\\(?0)((?:10|2\\d|[3-9]\\d\\d)\\)?[ -]{0,2}\\d{3,4}[ -]?\\d{4})(?:-\\d{1,4})?");
  private static final Pattern NORTH_AMERICAN =
      Pattern.compile("(?:1[ .-])?(?:\\(\\d{3}\\) ?|\\d{3}[ .-])\\d{3}[ .-]\\d{4}");

  /** Their numbers start with 0 at home, and are taken only in the groups that are usual there. */
  private static final List<String> TRUNK_COUNTRIES =
      List.of("GB", "DE", "FR", "JP", "KR", "TW", "AU");

  private static final Pattern TRUNK = Pattern.compile("\\(?0[1-9]\\d*\\D.*");
  private static final Pattern GAPS = Pattern.compile("\\D+");
  private static final Pattern STARTS_WITH_DATE =
      Pattern.compile("\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])\\d*");
  private static final double NEARLY_ALL = 0.95;

  @Override
  public String name() {
    return DataClass.PHONE;
  }

  @Override
  public boolean accepts(String number) {
    if (DOTTED.matcher(number).matches()) {
      return false;
    }
    Matcher international = INTERNATIONAL.matcher(number);
    if (international.matches()) {
      return valid("+" + international.group(1), "ZZ").isPresent();
    }
    return isChinese(CHINESE_MOBILE.matcher(number), "")
        || isChinese(CHINESE_LANDLINE.matcher(number), "0")
        || (NORTH_AMERICAN.matcher(number).matches() && valid(number, "US").isPresent())
        || (TRUNK.matcher(number).matches()
            && TRUNK_COUNTRIES.stream().anyMatch(country -> isAsAtHome(number, country)));
  }

  private static boolean isChinese(Matcher number, String trunk) {
    return number.matches() && valid(trunk + Text.digitsOf(number.group(1)), "CN").isPresent();
  }

  private static boolean isAsAtHome(String number, String country) {
    return valid(number, country)
        .map(parsed -> groupsOf(PLANS.format(parsed, PhoneNumberFormat.NATIONAL)))
        .filter(groupsOf(number)::equals)
        .isPresent();
  }

  private static String groupsOf(String number) {
    return GAPS.matcher(number).replaceAll(" ").strip();
  }

  private static Optional<PhoneNumber> valid(String number, String country) {
    try {
      return Optional.of(PLANS.parse(number, country)).filter(PLANS::isValidNumber);
    } catch (NumberParseException none) {
      return Optional.empty();
    }
  }

  /** Over half of all numbers of 11 digits that start with 1 are Chinese mobile numbers. */
  @Override
  public double leastShare() {
    return 0.8;
  }

  /** People's numbers spread over the networks. Serial numbers share their start, or a date. */
  @Override
  public boolean isInDoubt(List<String> passed, int failed) {
    if (passed.stream().anyMatch(number -> GAPS.matcher(number).find())) {
      return false;
    }
    long alike =
        Collections.max(passed.stream().collect(groupingBy(Phones::stemOf, counting())).values());
    long dated = passed.stream().filter(STARTS_WITH_DATE.asMatchPredicate()).count();
    return Math.max(alike, dated) >= NEARLY_ALL * passed.size();
  }

  /** A mobile number's first two digits, with whatever comes before them. */
  private static String stemOf(String digits) {
    return digits.substring(0, Math.max(2, digits.length() - 9));
  }
}
