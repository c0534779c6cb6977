package dev.wakeline.detection;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import net.datafaker.Faker;

/** Columns that hold nothing sensitive, and of which some values pass a class's checks. */
final class LookAlikes {
  private static final long YEAR_2013 = Instant.parse("2013-01-01T00:00:00Z").toEpochMilli();
  private static final long YEAR = 365 * 86_400_000L;

  private final Random random;
  private final Faker faker;

  LookAlikes(Random random) {
    this.random = random;
    this.faker = new Faker(Locale.US, random);
  }

  /** Those that were run while the detector was written. */
  List<Specimen> known() {
    return List.of(
        Specimen.of("epoch seconds", () -> Long.toString(millis() / 1000)),
        Specimen.of("epoch millis", () -> Long.toString(millis())),
        Specimen.of("yyyyMMddHHmmss", () -> time("yyyyMMddHHmmss")),
        Specimen.of("timestamp", () -> time("yyyy-MM-dd HH:mm:ss.SSS")),
        Specimen.of("order number of 18", () -> time("yyyyMMddHHmmss") + faker.numerify("####")),
        Specimen.of("order number of 11", () -> time("yyMMdd") + faker.numerify("#####")),
        digits("order number like UnionPay", "62##############"),
        digits("random 11 digits from 1", "1##########"),
        Specimen.of(
            "snowflake",
            () -> Long.toString((millis() - 1_288_834_974_657L) << 22 | random.nextInt(1 << 22))),
        Specimen.of("sequence from 13", sequence(13_000_000_000L + random.nextInt(900_000_000), 3)),
        digits("foreign key from 138", "1380#######"),
        Specimen.of("amount", () -> random.nextLong(20_000_000_000L) + faker.numerify(".##")),
        Specimen.of(
            "amount in cents",
            () -> Long.toString((long) Math.pow(10, 4 + 9 * random.nextDouble()))),
        Specimen.of(
            "hash",
            () ->
                HexFormat.of().toHexDigits(random.nextLong())
                    + HexFormat.of().toHexDigits(random.nextLong())),
        digits("masked phone", "138****####"),
        digits("masked card", "xxxxxxxxxxxx####"),
        digits("masked ID", "110105********####"),
        digits("part number like an SSN", "###-##-####"),
        Specimen.of(
            "JSON of ids",
            () ->
                faker.numerify("{\"order\":4###############,\"user\":1##########,\"at\":")
                    + millis()
                    + "}"));
  }

  /** Those that were first run when it was finished. */
  List<Specimen> unseen() {
    return List.of(
        Specimen.of("epoch micros", () -> millis() + faker.numerify("###")),
        Specimen.of("yyMMddHHmmssSSS", () -> time("yyMMddHHmmssSSS")),
        Specimen.of("date first", () -> time("dd-MM-yyyy HH.mm.ss")),
        Specimen.of("order number of 16", () -> time("yyMMddHHmmss") + faker.numerify("####")),
        Specimen.of(
            "region, date and serial", () -> "330106" + time("yyyyMMdd") + faker.numerify("####")),
        Specimen.of(
            "sequence from 186", sequence(18_600_000_000L + random.nextInt(90_000_000), 5_000)),
        Specimen.of(
            "sequence of 16 from 5", sequence(5_100_000_000_000_000L + random.nextInt(1 << 30), 1)),
        Specimen.of("any long", () -> Long.toString(random.nextLong())),
        digits("padded id", "00###########"),
        digits("padded id of 12", "0###########"),
        digits("waybill", "SF13###########"),
        digits("marketplace order", "###-#######-#######"),
        digits("voucher", "####-####-####-####"),
        digits("part number like a US phone", "###-###-####"),
        digits("list of numbers", "### #### #### ### ####"),
        digits("signed amount", "+###########"),
        digits("link", "https://shop.example.com/item/1##########?from=6#################"),
        digits("YARN application", "application_17###########_####"),
        Specimen.of("image", () -> faker.lorem().word() + faker.numerify("###@2x.png")));
  }

  private Specimen digits(String name, String form) {
    return Specimen.of(name, () -> faker.numerify(form));
  }

  private Supplier<String> sequence(long start, int longestStep) {
    AtomicLong last = new AtomicLong(start);
    return () -> Long.toString(last.addAndGet(1 + random.nextInt(longestStep)));
  }

  private long millis() {
    return YEAR_2013 + random.nextLong(14 * YEAR);
  }

  private String time(String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
        .format(Instant.ofEpochMilli(millis()).atZone(ZoneOffset.UTC));
  }
}
