package dev.wakeline.detection;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Phone numbers that their country's numbering plan has room for. */
final class Phones implements NumberClass {
  /** A month and a day of it. */
  static final String DAY = "(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])";

  private static final PhoneNumberUtil PLANS = PhoneNumberUtil.getInstance();

  /** Amounts and coordinates have one dot, and IP addresses three. */
  private static final Pattern DOTTED =
      Pattern.compile("[^.]*\\.\\d+|\\d{1,3}(?:\\.\\d{1,3}){3}.*");

  private static final Pattern INTERNATIONAL = Pattern.compile("\\(?(?:\\+|00) ?\\(?([1-9].*)");

  /** By form alone, since networks open new ranges sooner than a library learns of them. */
  private static final Pattern CHINESE_MOBILE =
      Pattern.compile(
          "(?:\\(?0?86\\)?[ -]?)?1[3-9]\\d(?:\\d{8}|[ -]\\d{8}|[ .-]\\d{4}[ .-]\\d{4}|\\d[ -]\\d{3}[ -]\\d{4})");

  private static final Pattern CHINESE_LANDLINE =
      Pattern.compile(
          "(?:86[ -]0?|\\(?0)((?:10|2\\d|[3-9]\\d\\d)\\)?[ -]{0,2}\\d{3,4}[ -]?\\d{4})(?:-\\d{1,4})?");
  private static final Pattern NORTH_AMERICAN =
      Pattern.compile("(?:1[ .-])?(?:\\(\\d{3}\\) ?|\\d{3}[ .-])\\d{3}[ .-]\\d{4}");

  /** Their numbers start with 0 at home, and are taken only in the groups that are usual there. */
  private static final List<String> TRUNK_COUNTRIES =
      List.of("GB", "DE", "FR", "JP", "KR", "TW", "AU");

  private static final Pattern TRUNK = Pattern.compile("\\(?0[1-9]\\d*\\D.*");

  /** These are taken only when written sign for sign as at home. */
  private static final List<String> OTHER_COUNTRIES =
      List.of("IN", "BR", "RU", "MX", "ES", "IT", "NL", "PL", "SE", "TR", "ZA");

  /** Spares dates and bare numbers the look at each country's plan. */
  private static final Pattern SPACED = Pattern.compile("(?=.* )\\(?(?:0\\d+|\\d{1,3})\\D.*");

  private static final Pattern GAPS = Pattern.compile("\\D+");
  private static final Pattern STARTS_WITH_DATE = Pattern.compile("\\d\\d" + DAY + "\\d*");

  /** Seven in ten numbers of 11 digits that start with 1 have the form of a mobile number. */
  private static final double SURE_SHARE_IF_BARE = 0.9;

  private static final double SURE_SHARE_IF_GROUPED = 0.8;

  /** The digits of a mobile number that follow its network's prefix. */
  private static final int SUBSCRIBER_DIGITS = 8;

  private static final int WIDEST_STRETCH = 10;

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
      return valid("+" + international.group(1), "ZZ").isPresent()
          || (CHINESE_MOBILE.matcher(international.group(1)).matches()
              && international.group(1).startsWith("86"));
    }
    return CHINESE_MOBILE.matcher(number).matches()
        || isChineseLandline(number)
        || (NORTH_AMERICAN.matcher(number).matches() && valid(number, "US").isPresent())
        || (TRUNK.matcher(number).matches()
            && TRUNK_COUNTRIES.stream().anyMatch(country -> isAsAtHome(number, country)))
        || (SPACED.matcher(number).matches()
            && OTHER_COUNTRIES.stream()
                .anyMatch(country -> atHome(number, country).filter(number::equals).isPresent()));
  }

  private static boolean isChineseLandline(String number) {
    Matcher landline = CHINESE_LANDLINE.matcher(number);
    return landline.matches() && valid("0" + Text.digitsOf(landline.group(1)), "CN").isPresent();
  }

  private static boolean isAsAtHome(String number, String country) {
    return atHome(number, country)
        .map(Phones::groupsOf)
        .filter(groupsOf(number)::equals)
        .isPresent();
  }

  private static Optional<String> atHome(String number, String country) {
    return valid(number, country).map(parsed -> PLANS.format(parsed, PhoneNumberFormat.NATIONAL));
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

  @Override
  public double leastShare() {
    return 0.6;
  }

  @Override
  public boolean isInDoubt(List<String> passed, int failed) {
    double share = passed.size() / (double) (passed.size() + failed);
    if (passed.stream().anyMatch(number -> GAPS.matcher(number).find())) {
      return share < SURE_SHARE_IF_GROUPED;
    }
    return share < SURE_SHARE_IF_BARE
        || NumberClass.nearlyAll(passed, STARTS_WITH_DATE)
        || isOneStretch(passed);
  }

  /** Serial numbers fill a stretch of a few prefixes. People's numbers leave some out. */
  private static boolean isOneStretch(List<String> numbers) {
    int strays = numbers.size() / 40;
    List<Long> prefixes =
        numbers.stream()
            .map(digits -> Long.valueOf(digits.substring(0, digits.length() - SUBSCRIBER_DIGITS)))
            .sorted()
            .toList()
            .subList(strays, numbers.size() - strays);
    long width = prefixes.get(prefixes.size() - 1) - prefixes.get(0) + 1;
    return width <= WIDEST_STRETCH && prefixes.stream().distinct().count() == width;
  }
}
