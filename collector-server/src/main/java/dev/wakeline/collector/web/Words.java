package dev.wakeline.collector.web;

import com.google.common.base.CharMatcher;
import dev.wakeline.collector.domains.DomainChoice;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** How figures, times and names are written, whatever the machine's locale and zone. */
public final class Words {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private static final int LONG_ADDRESS = 40;

  private Words() {}

  static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String count(long number, String noun) {
    return Say.count(number(number), noun);
  }

  /** The first few of so many names. */
  static String some(List<String> names, int total) {
    String listed = String.join(", ", names);
    return total > names.size()
        ? Say.text("{0} and {1} more", listed, number(total - names.size()))
        : listed;
  }

  public static String size(long bytes) {
    if (bytes < 1024) {
      return count(bytes, "byte");
    }
    int power = (63 - Long.numberOfLeadingZeros(bytes)) / 10;
    return String.format(
        Locale.ROOT, "%.1f %siB", bytes / Math.pow(1024, power), " KMGTPE".charAt(power));
  }

  static String time(Instant time) {
    return TIME.format(time);
  }

  /** A long address by its last two folders, which are what tells it from its neighbours. */
  static String endOfPath(String address) {
    int tail = address.lastIndexOf('/', address.lastIndexOf('/') - 1);
    return address.length() > LONG_ADDRESS && tail > address.indexOf("://") + 2
        ? "…" + address.substring(tail)
        : address;
  }

  /** The start of a text, on one line. */
  public static String excerpt(String text, int maxCodePoints) {
    String line = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    return line.codePointCount(0, line.length()) <= maxCodePoints
        ? line
        : line.substring(0, line.offsetByCodePoints(0, maxCodePoints)) + "…";
  }

  /** A domain's name as it is, or the words for none. */
  static String domain(String name) {
    return name.equals(DomainChoice.NO_DOMAIN) ? Say.text("(no domain)") : name;
  }
}
