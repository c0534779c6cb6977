package dev.wakeline.inventory.jdbc;

import dev.wakeline.polling.jdbc.Vendor;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes one part of a name as a job's SQL would, so that both lead to the same dataset. */
final class Spelling {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_$]*+");

  private Spelling() {}

  static String of(String name, Vendor vendor) {
    String bare =
        switch (vendor) {
          case MYSQL, TERADATA, TRINO -> name;
          case POSTGRESQL -> name.toLowerCase(Locale.ROOT);
          case OTHER -> name.toUpperCase(Locale.ROOT);
        };
    return bare.equals(name) && PLAIN.matcher(name).matches() ? name : quoted(name, "\"");
  }

  static String quoted(String name, String quote) {
    return quote + name.replace(quote, quote + quote) + quote;
  }
}
