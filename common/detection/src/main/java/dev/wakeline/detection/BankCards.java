package dev.wakeline.detection;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.validator.routines.CreditCardValidator;
import org.apache.commons.validator.routines.CreditCardValidator.CreditCardRange;

/** Card numbers: an issuer's range, a length that it issues, and Luhn's check digit. */
final class BankCards implements NumberClass {
  private static final Pattern WRITTEN =
      Pattern.compile("\\d{13,19}|\\d{4,6}(?:[ -]\\d{4,13}){1,3}(?:[ -]\\d{1,4})?");

  private static final CreditCardValidator ISSUED =
      new CreditCardValidator(
          new CreditCardRange[] {
            // Mir, and Mastercard's newer range.
            new CreditCardRange("2200", "2204", 16, 19),
            new CreditCardRange("2221", "2720", 16, 16),
            // Diners Club.
            new CreditCardRange("300", "305", new int[] {14, 16}),
            new CreditCardRange("36", null, new int[] {14, 16}),
            new CreditCardRange("38", "39", new int[] {14, 16}),
            // American Express. An IMEI has as many digits and the same check, but starts
            // otherwise.
            new CreditCardRange("34", null, 15, 15),
            new CreditCardRange("37", null, 15, 15),
            // JCB, with its older ranges.
            new CreditCardRange("3088", "3159", 16, 16),
            new CreditCardRange("3337", "3349", 16, 16),
            new CreditCardRange("3528", "3589", 16, 19),
            // Visa.
            new CreditCardRange("4", null, new int[] {13, 16, 18, 19}),
            // Mastercard, Maestro, Discover, UnionPay and national schemes.
            new CreditCardRange("50", "69", 16, 19),
            new CreditCardRange("81", null, 16, 19),
            // Chinese debit cards from before UnionPay's 62.
            new CreditCardRange("955", null, 16, 19)
          });

  /** The years 22 to 27 are Mir's and Mastercard's ranges too. */
  private static final Pattern STARTS_WITH_DATE = Pattern.compile("2\\d" + Phones.DAY + "\\d*");

  /** Neighbours in a series are 10 apart, because of the check digit. */
  private static final BigInteger WIDEST_STEP = BigInteger.valueOf(100);

  @Override
  public String name() {
    return DataClass.BANK_CARD;
  }

  @Override
  public boolean accepts(String number) {
    return WRITTEN.matcher(number).matches() && ISSUED.isValid(Text.digitsOf(number));
  }

  @Override
  public double leastShare() {
    return 0.6;
  }

  /** Vouchers, loyalty cards and orders may have Luhn's digit too. */
  @Override
  public boolean isInDoubt(List<String> passed, int failed) {
    return NumberClass.nearlyAll(passed, STARTS_WITH_DATE) || isSeries(passed);
  }

  private static boolean isSeries(List<String> cards) {
    List<BigInteger> sorted =
        cards.stream().map(Text::digitsOf).map(BigInteger::new).sorted().toList();
    long close =
        IntStream.range(1, sorted.size())
            .filter(at -> sorted.get(at).subtract(sorted.get(at - 1)).compareTo(WIDEST_STEP) <= 0)
            .count();
    return close > sorted.size() / 2;
  }
}
