package dev.wakeline.detection;

import static dev.wakeline.detection.DataClass.BANK_CARD;
import static dev.wakeline.detection.DataClass.EMAIL;
import static dev.wakeline.detection.DataClass.NATIONAL_ID;
import static dev.wakeline.detection.DataClass.PHONE;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Columns of a Chinese warehouse, made from the formats alone, without the detector's libraries.
 */
final class WarehouseColumns {
  private static final LocalDateTime START = LocalDateTime.of(2026, 3, 1, 0, 0);

  private final Random random;

  WarehouseColumns(Random random) {
    this.random = random;
  }

  List<Specimen> sensitive() {
    return List.of(
        Specimen.of("mobile", this::mobile, PHONE),
        Specimen.of("mobile of any prefix", () -> "1" + (3 + random.nextInt(7)) + n(9), PHONE),
        Specimen.of("mobile of one network", () -> one("138", "139", "135") + n(8), PHONE),
        Specimen.of("mobile after 86", () -> "86" + mobile(), PHONE),
        Specimen.of("mobile after 86-", () -> "86-" + mobile(), PHONE),
        Specimen.of("mobile after (+86)", () -> "(+86)" + mobile(), PHONE),
        Specimen.of("mobile 3-4-4", () -> mobile().replaceAll("(...)(....)", "$1 $2 "), PHONE),
        Specimen.of("mobile from a spreadsheet", () -> mobile() + ".0", PHONE),
        Specimen.of("mobile as a double", () -> "" + Double.parseDouble(mobile()), PHONE),
        Specimen.of("mobile padded", () -> "\t" + mobile() + "  ", PHONE),
        Specimen.of("two mobiles", () -> mobile() + one(",", "/", ";", " ", "、") + mobile(), PHONE),
        Specimen.of("mobile with extension", () -> mobile() + one("-", "转", ",") + n(4), PHONE),
        Specimen.of(
            "mobiles in a list", () -> "[\"" + mobile() + "\",\"" + mobile() + "\"]", PHONE),
        Specimen.of("mobile in a URL", () -> "/sms?uid=" + n(8) + "&to=" + mobile(), PHONE),
        Specimen.of("mobile in an address", () -> "幸福路" + n(2) + "号 收件人" + mobile(), PHONE),
        Specimen.of("landline", this::landline, PHONE),
        Specimen.of("landline with extension", () -> landline() + "-" + n(3), PHONE),
        Specimen.of("mobile or landline", () -> one(mobile(), mobile(), landline()), PHONE),
        Specimen.of("QQ mail", () -> "3" + n(8) + "@qq.com", EMAIL),
        Specimen.of("company mail", () -> word() + "@" + word() + ".com.cn", EMAIL),
        Specimen.of(
            "mail in capitals", () -> (word() + "@126.com").toUpperCase(Locale.ROOT), EMAIL),
        Specimen.of("mail with a name", () -> "客户 <" + word() + "@sina.cn>", EMAIL),
        Specimen.of("two mails", () -> word() + "@163.com;" + word() + "@foxmail.com", EMAIL),
        Specimen.of("ID", this::id, NATIONAL_ID),
        Specimen.of("ID behind an apostrophe", () -> "'" + id(), NATIONAL_ID),
        Specimen.of("ID in groups", () -> id().replaceAll("(.{6})(.{8})", "$1 $2 "), NATIONAL_ID),
        Specimen.of("ID of 15 digits", this::oldId, NATIONAL_ID),
        Specimen.of("ID of 15 or 18", () -> one(id(), id(), oldId()), NATIONAL_ID),
        Specimen.of("ID or passport", () -> one(id(), id(), "E" + n(8)), NATIONAL_ID),
        Specimen.of("debit card", () -> luhn(one("622202", "621700", "622848") + n(12)), BANK_CARD),
        Specimen.of("card of one bank", () -> luhn("622588" + n(9)), BANK_CARD),
        Specimen.of(
            "debit card from before UnionPay",
            () -> luhn(one("955880", "955998", "436742", "601382", "456351") + n(12)),
            BANK_CARD),
        Specimen.of(
            "card of 17 or 18", () -> luhn("622909" + n(10 + random.nextInt(2))), BANK_CARD),
        Specimen.of("card after its bank", () -> "工商银行 " + luhn("621226" + n(12)), BANK_CARD));
  }

  List<Specimen> lookAlikes() {
    return List.of(
        Specimen.of("order of 11", () -> (1 + random.nextInt(9)) + n(10)),
        Specimen.of("order of 11 from 1", () -> "1" + n(10)),
        Specimen.of("order of 11 in sequence", from(13_800_000_000L, 1)),
        Specimen.of("order of 11 with gaps", from(15_920_000_000L, 5_000)),
        Specimen.of("order of 11 by date", () -> time(2014, "yyMMdd") + n(5)),
        Specimen.of("order of 16", () -> n(16)),
        Specimen.of("order of 16 from 4", () -> "4" + n(15)),
        Specimen.of("order of 16 by date", () -> time(2026, "yyyyMMdd") + n(8)),
        Specimen.of("order of 16 with Luhn", () -> luhn(time(2026, "yyyyMMdd") + n(7))),
        Specimen.of("order of 16 with Luhn, short year", () -> luhn(time(2023, "yyMMdd") + n(9))),
        Specimen.of("order of 18", () -> n(18)),
        Specimen.of("order of 18 by time", () -> time(2026, "yyyyMMddHHmmss") + n(4)),
        Specimen.of("order of 18 by area and date", () -> area() + time(2026, "yyyyMMdd") + n(4)),
        Specimen.of("order of 15 by area and date", () -> area() + time(2026, "yyMMdd") + n(3)),
        Specimen.of("order of 15", () -> n(15)),
        Specimen.of("order of 19", () -> "62" + n(17)),
        Specimen.of("order 3-7-7", () -> n(3) + "-" + n(7) + "-" + n(7)),
        Specimen.of("order in fours", () -> n(4) + "-" + n(4) + "-" + n(4) + "-" + n(4)),
        Specimen.of("part 3-3-4", () -> n(3) + "-" + n(3) + "-" + n(4)),
        Specimen.of("account of 10", () -> (2 + random.nextInt(8)) + n(9)),
        Specimen.of("id padded with zeros", () -> "00" + n(10)),
        Specimen.of("id padded with a zero", () -> "0" + n(10)),
        Specimen.of("seconds", from(1_772_000_000L, 90_000)),
        Specimen.of("milliseconds", from(1_372_000_000_000L, 900_000_000)),
        Specimen.of("microseconds", from(1_772_000_000_000_000L, 900_000_000)),
        Specimen.of("time", () -> time(2026, "yyyy-MM-dd HH:mm:ss.SSS")),
        Specimen.of("day first", () -> time(2026, "dd.MM.yyyy HH.mm")),
        Specimen.of("minute", () -> time(2026, "yyyyMMddHHmm")),
        Specimen.of("snowflake", from(1_890_000_000_000_000_000L, 2_000_000_000)),
        Specimen.of("young snowflake", from(440_106_199_000_000_000L, 2_000_000_000)),
        Specimen.of("IMEI", () -> luhn(one("86", "35") + n(12))),
        Specimen.of("IMEI from 35", () -> luhn("35" + n(12))),
        Specimen.of("IMSI", () -> "4600" + n(11)),
        Specimen.of("ICCID", () -> luhn("8986" + n(14 + random.nextInt(2)))),
        Specimen.of("barcode", () -> "69" + n(11)),
        Specimen.of("waybill", () -> one("SF1", "YT4", "JD00", "7731", "43") + n(12)),
        Specimen.of("waybill of 13", () -> "46" + n(11)),
        Specimen.of("waybill in fours", () -> "7" + n(3) + " " + n(4) + " " + n(4)),
        Specimen.of("amount", () -> random.nextLong(20_000_000_000L) + "." + n(2)),
        Specimen.of("amount in fen", () -> "" + random.nextLong(20_000_000_000L)),
        Specimen.of("signed amount", () -> one("+", "-") + random.nextLong(90_000_000_000L)),
        Specimen.of("bytes of a large file", () -> "" + random.nextLong(9L << 30, 20L << 30)),
        Specimen.of("ratio", () -> "" + random.nextDouble()),
        Specimen.of("coordinates", () -> "116." + n(11) + ",39." + n(11)),
        Specimen.of("loyalty card in sequence", from(6_200_000_000_100_000L, 1)),
        Specimen.of("loyalty card with Luhn", withLuhn(from(628_800_000_010_000L, 1))),
        Specimen.of("credit code", () -> "91" + area() + n(10)),
        Specimen.of("business licence of 15", () -> area() + "000" + n(6)),
        Specimen.of("user at host", () -> word() + "@" + one("node" + n(2), "10.0.0." + n(2))),
        Specimen.of("user at inner host", () -> word() + "@dn" + n(2) + ".hadoop.internal"),
        Specimen.of(
            "account at a public host", () -> one("root", "hdfs") + "@dn" + n(2) + ".example.com"),
        Specimen.of("Kerberos service", () -> "hive/node" + n(3) + ".example.com@EXAMPLE.COM"),
        Specimen.of("Kerberos user", () -> word() + "@HADOOP.EXAMPLE.COM"),
        Specimen.of("git remote", () -> "git@git." + word() + ".com:data/" + word() + ".git"),
        Specimen.of("URL with a user", () -> "sftp://" + word() + "@files.example.com/in"),
        Specimen.of("URL with a password", () -> "mysql://etl:" + word() + "@db.example.com/dw"),
        Specimen.of("Maven", () -> "org." + word() + ":" + word() + ":1." + n(1) + "@jar"),
        Specimen.of("npm", () -> word() + "@1." + n(1) + "." + n(2)),
        Specimen.of("picture", () -> word() + "@2x." + one("png", "jpg")),
        Specimen.of(
            "Java object", () -> "java.lang.Object@" + Integer.toHexString(random.nextInt())),
        Specimen.of("YARN application", () -> "application_17" + n(11) + "_" + n(4)),
        Specimen.of("masked mobile", () -> mobile().replaceAll("(...)....", "$1****")));
  }

  private String mobile() {
    return one("130", "135", "138", "139", "150", "158", "166", "177", "186", "189", "199") + n(8);
  }

  private String landline() {
    return one("010-6", "021-5", "020-8", "0755-2", "0571-8") + n(7);
  }

  private String area() {
    return one("110105", "310115", "440106", "330106", "510107", "420111", "370202");
  }

  private String oldId() {
    return area() + birth().substring(2) + n(3);
  }

  private String id() {
    String body = area() + birth() + n(3);
    int sum = body.chars().reduce(0, (total, digit) -> (total + digit - '0') * 2 % 11);
    return body + "10X98765432".charAt(sum);
  }

  private String birth() {
    LocalDate day = LocalDate.of(1945, 1, 1).plusDays(random.nextInt(40 * 365));
    return day.format(DateTimeFormatter.BASIC_ISO_DATE);
  }

  private String time(int year, String pattern) {
    return START
        .withYear(year)
        .plusSeconds(random.nextInt(200 * 86_400))
        .format(DateTimeFormatter.ofPattern(pattern));
  }

  private Supplier<String> from(long first, int widestStep) {
    AtomicLong last = new AtomicLong(first);
    return () -> "" + last.addAndGet(1L + random.nextInt(widestStep));
  }

  private static Supplier<String> withLuhn(Supplier<String> bodies) {
    return () -> luhn(bodies.get());
  }

  private static String luhn(String body) {
    int sum =
        IntStream.range(0, body.length())
            .map(at -> (body.charAt(body.length() - 1 - at) - '0') * (2 - at % 2))
            .map(product -> product / 10 + product % 10)
            .sum();
    return body + (10 - sum % 10) % 10;
  }

  private String n(int digits) {
    return characters(digits, '0', '9');
  }

  private String word() {
    return characters(4 + random.nextInt(6), 'a', 'z');
  }

  private String characters(int length, char first, char last) {
    return new String(random.ints(length, first, last + 1).toArray(), 0, length);
  }

  private String one(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
