package dev.wakeline.inventory.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** How one kind of server spells names, text and the few functions that are needed. */
enum Dialect {
  HIVE,
  /** And Presto. */
  TRINO,
  /** And MariaDB. */
  MYSQL,
  POSTGRESQL,
  /** Any other, of which only standard SQL is asked. */
  STANDARD;

  static Dialect of(String url) {
    return switch (url.toLowerCase(Locale.ROOT).replaceFirst("(?s)^jdbc:(\\w+).*", "$1")) {
      case "hive2" -> HIVE;
      case "trino", "presto" -> TRINO;
      case "mysql", "mariadb" -> MYSQL;
      case "postgresql" -> POSTGRESQL;
      default -> STANDARD;
    };
  }

  /** Whether its tables are those of the cluster's metastore. */
  boolean isWarehouse() {
    return this == HIVE || this == TRINO;
  }

  String name(String name) throws Unanswered {
    // Hive puts in its variables before it parses, even between backticks.
    if ((this == HIVE && name.contains("${")) || (this == STANDARD && name.contains("\\"))) {
      throw new Unanswered("a name cannot be quoted safely for this server");
    }
    String quote = this == HIVE || this == MYSQL ? "`" : "\"";
    return quote + name.replace(quote, quote + quote) + quote;
  }

  /** A literal that means the same whatever the session's settings are. */
  String text(String value) throws Unanswered {
    if (this == STANDARD && value.contains("\\")) {
      throw new Unanswered("a value has a backslash, which this server may take as an escape");
    }
    return switch (this) {
      case HIVE -> "'" + escapedForHive(value) + "'";
      case MYSQL -> "X'" + HexFormat.of().formatHex(value.getBytes(UTF_8)) + "'";
      case POSTGRESQL -> "E'" + value.replace("\\", "\\\\").replace("'", "''") + "'";
      case TRINO, STANDARD -> "'" + value.replace("'", "''") + "'";
    };
  }

  /** Octal escapes also hide a value from Hive's variables, and from its stripping of comments. */
  private static String escapedForHive(String value) {
    StringBuilder escaped = new StringBuilder();
    for (int index = 0; index < value.length(); index++) {
      char letter = value.charAt(index);
      if (letter < ' ' || "\\'\"`$;".indexOf(letter) >= 0 || value.startsWith("--", index)) {
        escaped.append(String.format(Locale.ROOT, "\\%03o", (int) letter));
      } else {
        escaped.append(letter);
      }
    }
    return escaped.toString();
  }

  /** A column of text, as it is to be compared with {@link #text}: letter for letter. */
  String exactly(String column) {
    return switch (this) {
      case MYSQL -> "CAST(CONVERT(" + column + " USING utf8mb4) AS BINARY)";
      case POSTGRESQL -> "CAST(" + column + " AS text)";
      case HIVE, TRINO, STANDARD -> column;
    };
  }

  /** The start of a column of text. Standard SQL's function for it is not everywhere. */
  String start(String column, int length) {
    return this == STANDARD
        ? column
        : "substr(%s, 1, %s)".formatted(this == MYSQL ? column : exactly(column), length);
  }

  /** Text read as a DOUBLE or a TIMESTAMP, and null where it is none. */
  String parsed(String column, String type) throws Unanswered {
    if (!isWarehouse()) {
      throw new Unanswered("the column holds text, which has no range on this server");
    }
    return (this == HIVE ? "CAST(" : "TRY_CAST(") + column + " AS " + type + ")";
  }

  String asFloat(String number) {
    return "CAST(" + number + (this == HIVE || this == MYSQL ? " AS FLOAT)" : " AS REAL)");
  }

  /**
   * Hive answers count(*) from its statistics, which miss what others have written. It cannot do so
   * for a query with rand() in it, nor take that from its cache of results.
   */
  String rowCount() {
    return this == HIVE ? "count(CASE WHEN rand() >= 0 THEN 1 END)" : "count(*)";
  }

  boolean estimatesDistinct() {
    return this == TRINO;
  }

  String distinctCount(String value) {
    return (estimatesDistinct() ? "approx_distinct(" : "count(DISTINCT ") + value + ")";
  }

  /** A number from 0 to 1, new for each row. */
  Optional<String> random() {
    return this == STANDARD
        ? Optional.empty()
        : Optional.of(this == POSTGRESQL ? "random()" : "rand()");
  }

  /** Elsewhere the driver alone keeps to the limit. */
  String limit(int rows) {
    return this == STANDARD ? "" : " LIMIT " + rows;
  }
}
