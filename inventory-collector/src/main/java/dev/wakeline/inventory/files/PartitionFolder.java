package dev.wakeline.inventory.files;

import dev.wakeline.emitter.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A folder that is one level of a partition: dt=2026-03-09, or a plain date or part of one.
 *
 * @param key in lower case; neither it nor the value is escaped
 * @param plain whether the folder's name is only the value
 */
record PartitionFolder(Entry entry, String key, String value, boolean plain) {
  /** The key before a dataset's first. */
  static final String TOP = "";

  private static final String YEAR = "(19|20)\\d\\d";
  private static final String MONTH = "(0[1-9]|1[0-2])";
  private static final String DAY = "(0[1-9]|[12]\\d|3[01])";
  private static final String HOUR = "([01]\\d|2[0-3])";
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /**
   * A plain name of this form is that key, if it comes after one of those keys or none is named.
   */
  private record DateLevel(String key, Pattern form, Set<String> after) {
    DateLevel(String key, String form, String... after) {
      this(key, Pattern.compile(form), Set.of(after));
    }
  }

  private static final List<DateLevel> DATES =
      List.of(
          new DateLevel(
              "dt",
              YEAR + "[-_]?" + MONTH + "[-_]?" + DAY + "([-_T]?" + HOUR + "([-_]?[0-5]\\d){0,2})?"),
          new DateLevel("year", YEAR),
          new DateLevel("month", YEAR + "[-_]?" + MONTH),
          new DateLevel("month", "0?[1-9]|1[0-2]", "year"),
          new DateLevel("day", "[1-9]|" + DAY, "month"),
          new DateLevel("hour", "\\d|" + HOUR, "day", "dt"));

  /** Dates and numbers by their values, and other folders by when they last changed. */
  static final Comparator<PartitionFolder> OLDEST_FIRST =
      Comparator.comparing(PartitionFolder::isOrdered)
          .thenComparingInt(
              folder -> NUMBER.matcher(folder.value).matches() ? folder.value.length() : 0)
          .thenComparing(folder -> folder.isOrdered() ? folder.value : "")
          .thenComparingLong(folder -> folder.entry.modifiedAt())
          .thenComparing(PartitionFolder::value);

  /** Nothing if it is no partition below a folder of the key {@code above}. */
  static Optional<PartitionFolder> of(Entry folder, String above) {
    String name = folder.name();
    int equals = name.indexOf('=');
    if (equals > 0) {
      String key = Spelling.unescaped(name.substring(0, equals)).toLowerCase(Locale.ROOT);
      return Optional.of(
              new PartitionFolder(
                  folder, key, Spelling.unescaped(name.substring(equals + 1)), /* plain= */ false))
          .filter(partition -> !partition.value.isEmpty());
    }
    return DATES.stream()
        .filter(level -> level.after.isEmpty() || level.after.contains(above))
        .filter(level -> !level.key.equals(above) && level.form.matcher(name).matches())
        .findFirst()
        .map(level -> new PartitionFolder(folder, level.key, name, /* plain= */ true));
  }

  /** As the hooks spell it, however the folder does. */
  String name() {
    return Spelling.escaped(key) + "=" + Spelling.escaped(value);
  }

  private boolean isOrdered() {
    return Character.isDigit(value.charAt(0));
  }
}
