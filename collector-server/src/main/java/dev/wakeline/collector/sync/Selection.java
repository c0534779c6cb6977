package dev.wakeline.collector.sync;

import dev.wakeline.collector.sync.ValueType.Kind;

/**
 * What mysqlreader selects for one of Hive's columns, and the type that hdfswriter is told.
 *
 * <p>hdfswriter has no decimal or binary type, shifts dates by the JVM's time zone, and writes NULL
 * to text files as nothing. So MySQL turns such values into the text that Hive is to read.
 */
record Selection(String sql, String writtenAs) {
  private static final String TEXT = "string";

  static Selection of(Match match, FileFormat format, Account account) {
    ValueType to = HiveTypes.read(match.targetType());
    if (!match.isCopied()) {
      return ofNothing(match, to, format);
    }
    ValueType from = MySqlTypes.read(match.sourceType());
    if (to.kind() == Kind.NESTED
        || to.kind() == Kind.OTHER
        || (to.kind() == Kind.BYTES && from.kind() == Kind.BYTES && !format.isText())) {
      throw Refusal.ofColumn(match.name(), match.sourceType(), match.targetType());
    }
    judge(match, from, to, format, account);
    String value = valueOf(match, from, to, format);
    return format.isText()
        ? new Selection(inText(value, match, from, to, format, account), TEXT)
        : new Selection(value, typeInOrc(match, to));
  }

  private static Selection ofNothing(Match match, ValueType to, FileFormat format) {
    if (format.isText()) {
      return new Selection(Quoting.mySqlText(format.nullFormat()), TEXT);
    }
    if (to.kind() == Kind.NESTED || to.kind() == Kind.OTHER) {
      throw Refusal.of(
          "DataX cannot write ORC files with the column %s of the type %s, even empty."
              .formatted(match.name(), match.targetType()));
    }
    return new Selection("NULL", typeInOrc(match, to));
  }

  private static void judge(
      Match match, ValueType from, ValueType to, FileFormat format, Account account) {
    String name = match.name();
    if (!from.fits(to)) {
      account.remarkOn(name, Remark.MAY_NOT_FIT_HIVE);
    }
    if (from.kind() == Kind.OTHER) {
      account.remarkOn(name, Remark.UNKNOWN_TYPE);
    }
    if (from.kind() == Kind.BYTES && to.kind() != Kind.BYTES) {
      account.remarkOn(name, Remark.AS_HEX);
    }
    if (from.isDated() && to.isDated()) {
      account.remarkOn(name, Remark.ZERO_DATES);
    }
    if (match.sourceType().startsWith("timestamp")) {
      account.remarkOn(name, Remark.SERVER_ZONE);
    }
    if (!format.isText() && (to.isDated() || to.kind() == Kind.DECIMAL)) {
      account.remarkOn(name, Remark.TEXT_IN_ORC);
    }
  }

  private static String valueOf(Match match, ValueType from, ValueType to, FileFormat format) {
    String column = Quoting.name(match.name());
    if (to.kind() == Kind.BYTES && format.isText()) {
      return "REPLACE(TO_BASE64(" + column + "), '\\n', '')";
    }
    if (to.kind() == Kind.BOOLEAN && from.isExactNumber()) {
      return "CASE WHEN %1$s <> 0 THEN 'true' WHEN %1$s = 0 THEN 'false' END".formatted(column);
    }
    if (from.isDated() && to.isDated() && from.kind() != to.kind()) {
      return asText("CAST(" + column + (to.kind() == Kind.DATE ? " AS DATE)" : " AS DATETIME)"));
    }
    return switch (from.kind()) {
      // DataX would take any bits for a boolean.
      case BITS -> "CAST(" + column + " AS UNSIGNED)";
      // MySQL prints a float with six digits, and it may need nine.
      case FLOAT -> to.kind() == Kind.FLOAT ? column + " + 0e0" : column;
      case BYTES -> "HEX(" + column + ")";
      case DATE, TIMESTAMP, TIME, OTHER -> asText(column);
      // The driver garbles the first, and reads NULL in the second as 0.
      default -> match.sourceType().matches("json|year.*") ? asText(column) : column;
    };
  }

  private static String asText(String value) {
    return "CAST(" + value + " AS CHAR)";
  }

  private static String inText(
      String value, Match match, ValueType from, ValueType to, FileFormat format, Account account) {
    String safe = value;
    if ((from.kind() == Kind.TEXT || from.kind() == Kind.OTHER) && to.kind() != Kind.BYTES) {
      if (format.escape().isPresent()) {
        safe = escaped(value, format.escape().get(), format.delimiter());
      } else {
        safe = replace(replace(replace(value, format.delimiter(), " "), "\r", " "), "\n", " ");
        account.remarkOn(match.name(), Remark.BLANKED);
      }
      if (format.nullFormat().isEmpty()) {
        account.remarkOn(match.name(), Remark.EMPTY_IS_NULL);
      }
    }
    return format.nullFormat().isEmpty()
        ? safe
        : "IFNULL(" + safe + ", " + Quoting.mySqlText(format.nullFormat()) + ")";
  }

  /** After the escape character, Hive reads r and n as line breaks. */
  private static String escaped(String value, String escape, String delimiter) {
    String inOneField =
        replace(replace(value, escape, escape + escape), delimiter, escape + delimiter);
    return replace(replace(inOneField, "\r", escape + "r"), "\n", escape + "n");
  }

  private static String replace(String value, String old, String with) {
    return "REPLACE(%s, %s, %s)".formatted(value, Quoting.mySqlText(old), Quoting.mySqlText(with));
  }

  private static String typeInOrc(Match match, ValueType to) {
    return switch (to.kind()) {
      case BOOLEAN, INTEGER, FLOAT, DOUBLE -> TypeName.of(match.targetType()).word();
      default -> TEXT;
    };
  }
}
