package dev.wakeline.detection;

import static dev.wakeline.detection.DataClass.BANK_CARD;
import static dev.wakeline.detection.DataClass.EMAIL;
import static dev.wakeline.detection.DataClass.NATIONAL_ID;
import static dev.wakeline.detection.DataClass.PHONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import net.datafaker.Faker;
import net.datafaker.providers.base.Finance.CreditCardType;

/** Columns whose values come from Datafaker, which knows nothing of the detector. */
final class FakedColumns {
  private FakedColumns() {}

  /** Bare, and as applications store them. */
  static List<Specimen> chinese(Random random) {
    Faker faker = new Faker(Locale.CHINA, random);
    Faker latin = new Faker(Locale.US, random);
    Supplier<String> mobile = () -> faker.phoneNumber().cellPhone().replaceAll("\\D", "");
    Supplier<String> id = () -> faker.idNumber().valid();
    Supplier<String> mail = () -> latin.internet().emailAddress();
    Supplier<String> card =
        () -> faker.finance().creditCard(CreditCardType.UNIONPAY).replace("-", "");
    Supplier<String> remark = () -> faker.address().fullAddress();
    List<Specimen> all = new ArrayList<>(of(Locale.CHINA, random));
    all.addAll(
        List.of(
            Specimen.of("mobile as a number", mobile, PHONE),
            Specimen.of("mobile after 0086", () -> "0086" + mobile.get(), PHONE),
            Specimen.of("mobile in full width", () -> fullWidth(mobile.get()), PHONE),
            Specimen.of(
                "mobile in a tenth of remarks",
                () -> remark.get() + (random.nextInt(10) == 0 ? "电话" + mobile.get() : ""),
                PHONE),
            Specimen.of(
                "log-in by mobile or mail",
                () -> random.nextBoolean() ? mobile.get() : mail.get(),
                PHONE,
                EMAIL),
            Specimen.of("mail in remarks", () -> "发票请发" + mail.get() + "，谢谢", EMAIL),
            Specimen.of("resident ID", id, NATIONAL_ID),
            Specimen.of(
                "resident ID in lower case", () -> id.get().toLowerCase(Locale.ROOT), NATIONAL_ID),
            Specimen.of(
                "resident ID after a name",
                () -> faker.name().fullName() + " " + id.get(),
                NATIONAL_ID),
            Specimen.of("UnionPay", card, BANK_CARD),
            Specimen.of(
                "UnionPay in fours",
                () -> card.get().replaceAll("(\\d{4})(?=\\d)", "$1 "),
                BANK_CARD),
            Specimen.of(
                "US social security number", () -> latin.idNumber().ssnValid(), NATIONAL_ID),
            Specimen.of(
                "JSON",
                () ->
                    "{\"no\":\"%s\",\"a\":\"%s\",\"b\":\"%s\",\"c\":%s}"
                        .formatted(
                            faker.numerify("62##############"), mobile.get(), id.get(), card.get()),
                PHONE,
                NATIONAL_ID,
                BANK_CARD)));
    return all;
  }

  static List<Specimen> of(Locale locale, Random random) {
    Faker faker = new Faker(locale, random);
    Faker latin = new Faker(Locale.US, random);
    // Of a Chinese or Japanese name, Datafaker leaves only ".@yahoo.com".
    Supplier<String> mail =
        List.of("zh", "ja").contains(locale.getLanguage())
            ? () -> faker.internet().emailAddress(latin.name().fullName())
            : () -> faker.internet().emailAddress();
    return List.of(
            Specimen.of("phone", () -> faker.phoneNumber().phoneNumber(), PHONE),
            Specimen.of("cell phone", () -> faker.phoneNumber().cellPhone(), PHONE),
            Specimen.of(
                "international phone", () -> faker.phoneNumber().phoneNumberInternational(), PHONE),
            Specimen.of("mail", mail, EMAIL),
            Specimen.of("card", () -> faker.finance().creditCard(), BANK_CARD),
            Specimen.of("name", () -> faker.name().fullName()),
            Specimen.of("address", () -> faker.address().fullAddress()),
            Specimen.of("IP address", () -> faker.internet().ipV4Address()),
            Specimen.of("MAC address", () -> faker.internet().macAddress()),
            Specimen.of("UUID", () -> faker.internet().uuid()),
            Specimen.of("IMEI", () -> faker.code().imei()),
            Specimen.of("EAN", () -> faker.code().ean13()),
            Specimen.of("ISBN", () -> faker.code().isbn13(true)),
            Specimen.of("position", () -> faker.address().latLon()))
        .stream()
        .map(
            kind ->
                new Specimen(
                    locale.toLanguageTag() + " " + kind.name(), kind.classes(), kind.values()))
        .toList();
  }

  private static String fullWidth(String digits) {
    StringBuilder wide = new StringBuilder();
    digits.chars().forEach(digit -> wide.appendCodePoint(digit - '0' + '０'));
    return wide.toString();
  }
}
