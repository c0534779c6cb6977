package dev.wakeline.detection;

import static dev.wakeline.detection.DataClass.BANK_CARD;
import static dev.wakeline.detection.DataClass.EMAIL;
import static dev.wakeline.detection.DataClass.NATIONAL_ID;
import static dev.wakeline.detection.DataClass.PHONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.datafaker.Faker;
import net.datafaker.providers.base.Finance.CreditCardType;

/** Datafaker's providers of each class, called plainly. */
final class EveryProvider {
  static final List<String> HOME = List.of("en", "en-US", "zh-CN");
  static final List<String> ABROAD =
      List.of(
          "en-GB", "en-CA", "en-AU", "en-IN", "en-SG", "en-ZA", "zh-TW", "ja-JP", "ko-KR", "de-DE",
          "fr-FR", "es-ES", "es-MX", "it-IT", "nl-NL", "pl-PL", "pt-BR", "ru-RU", "sv-SE", "tr-TR");

  private EveryProvider() {}

  static List<Specimen> in(List<String> locales, Random random) {
    return locales.stream().flatMap(locale -> in(locale, random)).toList();
  }

  private static Stream<Specimen> in(String locale, Random random) {
    Faker faker = new Faker(Locale.forLanguageTag(locale), random);
    return Stream.of(
            Specimen.of("phoneNumber", faker.phoneNumber()::phoneNumber, PHONE),
            Specimen.of("phoneNumberNational", faker.phoneNumber()::phoneNumberNational, PHONE),
            Specimen.of(
                "phoneNumberInternational", faker.phoneNumber()::phoneNumberInternational, PHONE),
            Specimen.of("cellPhone", faker.phoneNumber()::cellPhone, PHONE),
            Specimen.of(
                "cellPhoneInternational", faker.phoneNumber()::cellPhoneInternational, PHONE),
            Specimen.of("emailAddress", faker.internet()::emailAddress, EMAIL),
            Specimen.of("safeEmailAddress", faker.internet()::safeEmailAddress, EMAIL),
            Specimen.of("idNumber", faker.idNumber()::valid, NATIONAL_ID),
            Specimen.of("creditCard", faker.finance()::creditCard, BANK_CARD))
        // Of a name that is not in Latin letters, Datafaker leaves ".@gmail.com": no address.
        .filter(kind -> !kind.values().get().startsWith(".@"))
        .map(kind -> new Specimen(locale + " " + kind.name(), kind.classes(), kind.values()));
  }

  /** The providers that take no notice of the locale. */
  static List<Specimen> anywhere(Random random) {
    Faker faker = new Faker(Locale.ENGLISH, random);
    List<Specimen> all = new ArrayList<>();
    for (CreditCardType type : CreditCardType.values()) {
      all.add(Specimen.of(type.name(), () -> faker.finance().creditCard(type), BANK_CARD));
    }
    all.add(Specimen.of("ssnValid", faker.idNumber()::ssnValid, NATIONAL_ID));
    all.add(Specimen.of("validZhCNSsn", faker.idNumber()::validZhCNSsn, NATIONAL_ID));
    all.add(Specimen.of("card with no check digit", faker.business()::creditCardNumber));
    all.add(Specimen.of("invalid ID", faker.idNumber()::invalid));
    all.add(Specimen.of("extension", faker.phoneNumber()::extension));
    all.add(Specimen.of("routing number", faker.finance()::usRoutingNumber));
    all.add(Specimen.of("card expiry", faker.business()::creditCardExpiry));
    all.add(Specimen.of("zip+4", faker.address()::zipCodePlus4));
    all.add(Specimen.of("isbn10", faker.code()::isbn10));
    all.add(Specimen.of("isbn10 in groups", () -> faker.code().isbn10(true)));
    all.add(Specimen.of("isbn13", faker.code()::isbn13));
    all.add(Specimen.of("imei", faker.code()::imei));
    all.add(Specimen.of("gtin12", () -> "" + faker.barcode().gtin12()));
    all.add(Specimen.of("gtin13", () -> "" + faker.barcode().gtin13()));
    all.add(Specimen.of("gtin14", () -> "" + faker.barcode().gtin14()));
    all.add(Specimen.of("url", faker.internet()::url));
    all.add(Specimen.of("ipV6", faker.internet()::ipV6Address));
    all.add(Specimen.of("vin", faker.vehicle()::vin));
    return all;
  }
}
