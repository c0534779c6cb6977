package dev.wakeline.collector.quality;

import com.google.common.collect.Streams;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.store.Sql;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells why a demand cannot be made of a table as it is now. */
final class Misfit {
  private static final Pattern NUMERIC =
      Pattern.compile(
          "(tiny|small|medium|big|byte)?(int|integer|serial)[248]?|decimal|numeric|number|float[48]?|double|real");
  private static final Pattern NESTED =
      Pattern.compile("array|map|struct|uniontype|row|(var)?binary|\\w*blob|bytea");
  private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,38}(\\.\\d{1,38})?");
  private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  private enum Holds {
    NUMBERS("a number such as -1.5"),
    DATES("a date such as 2026-03-09"),
    TIMES("a date, or a time such as 2026-03-09T10:00:00"),
    TRUTHS("true or false"),
    TEXT("text"),
    OTHER("");

    private final String advice;

    Holds(String advice) {
      this.advice = advice;
    }

    static Holds of(String type) {
      String word = type.replaceFirst("(?s)[(< ].*", "");
      return switch (word) {
        case "date" -> DATES;
        case "timestamp", "timestamptz", "timestamp_ntz", "datetime" -> TIMES;
        case "boolean", "bool" -> TRUTHS;
        default ->
            NESTED.matcher(word).matches() || type.endsWith("[]")
                ? OTHER
                : NUMERIC.matcher(word).matches() ? NUMBERS : TEXT;
      };
    }

    boolean takes(String value) {
      return switch (this) {
        case NUMBERS -> DECIMAL.matcher(value).matches();
        case DATES -> DAY.matcher(value).matches() && timeOf(value).isPresent();
        case TIMES -> timeOf(value).isPresent();
        case TRUTHS -> value.equals("true") || value.equals("false");
        case TEXT, OTHER -> true;
      };
    }
  }

  private Misfit() {}

  static Optional<String> of(Demand demand, Dataset table, Sql sql) {
    Definitions definitions = new Definitions(sql);
    if (table.dropped() || definitions.holdsNoData(table)) {
      return Optional.of(
          table.urn().label()
              + (table.dropped()
                  ? " has been dropped."
                  : " holds no data of its own. Put the rule on a table that it reads."));
    } else if (!demand.concernsRows()) {
      return Optional.empty();
    } else if (!canBeQueried(table)) {
      return Optional.of(table.urn().label() + " is no table, so its rows cannot be queried.");
    }
    List<Definition.Field> fields =
        definitions.of(table).map(Definition::columns).orElse(List.of());
    if (fields.isEmpty()) {
      return Optional.of(
          "The columns of "
              + table.urn().label()
              + " are not known. wakeline collect metastore or database reads them.");
    }
    return demand.columns().stream()
        .flatMap(
            name ->
                fields.stream()
                    .filter(field -> field.name().equals(name))
                    .findFirst()
                    .map(field -> of(demand, field))
                    .orElseGet(
                        () -> Optional.of(table.urn().label() + " has no column " + name + "."))
                    .stream())
        .findFirst();
  }

  static boolean canBeQueried(Dataset table) {
    return table.urn().isTable() || table.urn().platform() == Platform.DATABASE;
  }

  private static Optional<String> of(Demand demand, Definition.Field field) {
    Holds holds = Holds.of(field.type());
    String is = field.name() + " is of the type " + field.type();
    if (demand.kind() == Demand.Kind.RANGE
        && !EnumSet.range(Holds.NUMBERS, Holds.TIMES).contains(holds)) {
      return Optional.of(is + ", and a range needs a number, a date or a time.");
    } else if (holds == Holds.OTHER && demand.kind() != Demand.Kind.NOT_NULL) {
      return Optional.of(is + ", which can only be checked for nulls.");
    }
    return Streams.concat(
            Stream.ofNullable(demand.min()),
            Stream.ofNullable(demand.max()),
            demand.values().stream())
        .filter(value -> !holds.takes(value))
        .findFirst()
        .map(value -> "%s, so give %s in place of \"%s\".".formatted(is, holds.advice, value))
        .or(
            () ->
                isReversed(demand.min(), demand.max(), holds)
                    ? Optional.of("The range's min is above its max.")
                    : Optional.empty());
  }

  private static boolean isReversed(@Nullable String min, @Nullable String max, Holds holds) {
    if (min == null || max == null) {
      return false;
    }
    return holds == Holds.NUMBERS
        ? new BigDecimal(min).compareTo(new BigDecimal(max)) > 0
        : timeOf(min).orElseThrow().isAfter(timeOf(max).orElseThrow());
  }

  private static Optional<LocalDateTime> timeOf(String value) {
    try {
      return Optional.of(
          DAY.matcher(value).matches()
              ? LocalDate.parse(value).atStartOfDay()
              : LocalDateTime.parse(value));
    } catch (DateTimeParseException noTime) {
      return Optional.empty();
    }
  }
}
