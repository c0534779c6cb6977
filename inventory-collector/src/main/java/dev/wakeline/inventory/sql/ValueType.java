package dev.wakeline.inventory.sql;

import java.sql.Types;
import java.util.Locale;

/** What can be asked of a column. */
enum ValueType {
  NUMBER,
  /** Of four bytes, so that 0.1 in it is not the number 0.1. */
  FLOAT,
  DATE,
  TIMESTAMP,
  BOOLEAN,
  TEXT,
  /** Binary or nested. Only its nulls are counted. */
  OTHER;

  static ValueType ofHive(String type) {
    return switch (type.toLowerCase(Locale.ROOT).replaceFirst("(?s)[(< ].*", "")) {
      case "tinyint", "smallint", "int", "integer", "bigint", "decimal", "double" -> NUMBER;
      case "float" -> FLOAT;
      case "date" -> DATE;
      case "timestamp" -> TIMESTAMP;
      case "boolean" -> BOOLEAN;
      case "string", "varchar", "char" -> TEXT;
      default -> OTHER;
    };
  }

  static ValueType ofJdbc(int type, String typeName, Dialect dialect) {
    // Its driver passes these off as a number and a boolean. It can cast anything to text.
    boolean postgres = dialect == Dialect.POSTGRESQL;
    if (postgres && (typeName.equals("money") || typeName.equals("bit"))) {
      return TEXT;
    }
    return switch (type) {
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> NUMBER;
      case Types.DECIMAL, Types.NUMERIC, Types.DOUBLE, Types.FLOAT -> NUMBER;
      case Types.REAL -> FLOAT;
      case Types.DATE -> DATE;
      case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> TIMESTAMP;
      case Types.BOOLEAN, Types.BIT -> BOOLEAN;
      case Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR -> TEXT;
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> OTHER;
      case Types.LONGVARCHAR, Types.CLOB, Types.TIME -> dialect == Dialect.STANDARD ? OTHER : TEXT;
      default -> postgres ? TEXT : OTHER;
    };
  }

  boolean isNumber() {
    return this == NUMBER || this == FLOAT;
  }

  boolean isTime() {
    return this == DATE || this == TIMESTAMP;
  }
}
