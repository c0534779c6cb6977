package dev.wakeline.inventory.sql;

import dev.wakeline.emitter.Redaction;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;

/**
 * A column of the table, and how values are written for it.
 *
 * @param sql its quoted name
 */
record Field(String name, String sql, ValueType type, Dialect dialect) {
  /** In characters. */
  static final int MAX_VALUE_LENGTH = 100;

  private static final int MAX_DIGITS = 400;

  /** What to compare with a {@link #literal}. */
  String comparable() {
    return type == ValueType.TEXT ? dialect.exactly(sql) : sql;
  }

  /** No pattern turns on the values of a column that is named like a password or a token. */
  boolean mayBeShown() {
    return type != ValueType.OTHER && !Redaction.isSecretColumn(name);
  }

  /** What to select, so that no more of a long text is sent than tells that it is too long. */
  String shown() {
    if (type == ValueType.BOOLEAN && !dialect.isWarehouse() && dialect != Dialect.STANDARD) {
      // MySQL's boolean is a small number, and PostgreSQL's driver would give t and f.
      return dialect == Dialect.MYSQL ? sql + " + 0" : dialect.exactly(sql);
    }
    return type == ValueType.TEXT ? dialect.start(sql, MAX_VALUE_LENGTH + 1) : sql;
  }

  /** Empty if the text is no value of the column's type. */
  Optional<String> literal(String value) throws Unanswered {
    return switch (type) {
      case TEXT -> Optional.of(dialect.text(value));
      case NUMBER -> number(value);
      case FLOAT -> number(value).map(dialect::asFloat);
      case DATE -> time(value).map(time -> "DATE '" + time.toLocalDate() + "'");
      case TIMESTAMP -> time(value).map(Field::timestamp);
      case BOOLEAN ->
          switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> Optional.of("TRUE");
            case "false", "0" -> Optional.of("FALSE");
            default -> Optional.empty();
          };
      case OTHER -> throw new Unanswered("the values of " + name + " cannot be compared");
    };
  }

  static Optional<String> number(String text) {
    return decimal(text)
        .filter(number -> number.precision() + Math.abs((long) number.scale()) <= MAX_DIGITS)
        .map(BigDecimal::toPlainString);
  }

  static Optional<BigDecimal> decimal(String text) {
    try {
      return Optional.of(new BigDecimal(text.strip()));
    } catch (NumberFormatException none) {
      return Optional.empty();
    }
  }

  /** A date stands for its start. */
  static Optional<LocalDateTime> time(String text) {
    String iso = text.strip().replace(' ', 'T');
    try {
      return Optional.of(LocalDateTime.parse(iso.contains("T") ? iso : iso + "T00:00"));
    } catch (DateTimeParseException none) {
      return Optional.empty();
    }
  }

  static String timestamp(LocalDateTime time) {
    return "TIMESTAMP '"
        + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ')
        + "'";
  }

  static boolean fits(String value) {
    return value.codePointCount(0, value.length()) <= MAX_VALUE_LENGTH;
  }

  static String cut(String value) {
    return fits(value)
        ? value
        : value.substring(0, value.offsetByCodePoints(0, MAX_VALUE_LENGTH)) + "…";
  }
}
