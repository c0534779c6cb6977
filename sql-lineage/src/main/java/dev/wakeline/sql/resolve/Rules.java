package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Dialect;
import dev.wakeline.sql.tree.Name;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** Where the dialects differ in what a name means. */
record Rules(Dialect dialect) {
  private static final Set<String> HIVE_VIRTUAL_COLUMNS =
      Set.of(
          "input__file__name",
          "block__offset__inside__file",
          "row__offset__inside__block",
          "raw__data__size",
          "row__id",
          "row__is__deleted",
          "partition__spec__id",
          "partition__hash",
          "file__path",
          "row__position",
          "snapshot__id",
          "grouping__id");

  /** Trino's hidden columns, and what Oracle, H2 and PostgreSQL write without parentheses. */
  private static final Set<String> TRINO_VIRTUAL_COLUMNS =
      Set.of(
          "$path",
          "$bucket",
          "$partition",
          "$file_size",
          "$file_modified_time",
          "rownum",
          "sysdate",
          "systimestamp",
          "session_user");

  /** Whether the engine itself supplies a column of this name, which then has no sources. */
  boolean isVirtual(String column) {
    return switch (dialect) {
      case HIVE -> HIVE_VIRTUAL_COLUMNS.contains(column);
      case TRINO -> TRINO_VIRTUAL_COLUMNS.contains(column);
      case MYSQL -> false;
    };
  }

  String tablePart(Name name) {
    return dialect == Dialect.MYSQL ? name.text() : name.key();
  }

  /** How many names can stand before a column's. Hive does not take {@code db.table.column}. */
  int longestQualifier() {
    return dialect == Dialect.HIVE ? 1 : 3;
  }

  boolean hasStructs() {
    return dialect != Dialect.MYSQL;
  }

  /** Whether a table's alias hides a struct column of the same name, even for a missing column. */
  boolean aliasHidesStruct() {
    return dialect == Dialect.HIVE;
  }

  /** Hive takes fewer names than columns. So does PostgreSQL, whose tables are open. */
  boolean renamesPartly(Shape shape) {
    return dialect == Dialect.HIVE || (dialect == Dialect.TRINO && !shape.isClosed());
  }

  /** Hive's stars heed a USING clause only if it belongs to the last join. */
  boolean starsHeedLastUsingOnly() {
    return dialect == Dialect.HIVE;
  }

  /** Where several tables on the left have a USING column, Hive takes the last. */
  boolean joinsUsingLastTable() {
    return dialect == Dialect.HIVE;
  }

  /** Whether stars give USING columns in the table's order, and not in the clause's. */
  boolean ordersKeysAsFirstTable() {
    return dialect == Dialect.MYSQL;
  }

  /** Whether {@code column.*} gives the fields of a struct. */
  boolean expandsStructs() {
    return dialect == Dialect.TRINO;
  }

  /** MySQL turns a right join with common columns round, and its stars show that. */
  boolean turnsRightJoins() {
    return dialect == Dialect.MYSQL;
  }

  /** Whether {@code CAST(column AS type)}, read straight from a table, keeps the column's name. */
  boolean castKeepsName() {
    return dialect == Dialect.HIVE;
  }

  /** Hive renames a column that repeats a name, under a star and in a new table. */
  boolean renamesRepeats() {
    return dialect == Dialect.HIVE;
  }

  /** Whether a subquery in an expression can have several columns. */
  boolean comparesRows() {
    return dialect != Dialect.HIVE;
  }

  /** The name of a computed column that has no alias. */
  String unnamed(int item, int position, Supplier<String> written) {
    return switch (dialect) {
      case HIVE -> "_c" + item;
      case TRINO -> "_col" + position;
      case MYSQL -> written.get().toLowerCase(Locale.ROOT);
    };
  }

  /** Elsewhere {@code ||} joins strings. */
  boolean pipesMeanOr() {
    return dialect == Dialect.MYSQL;
  }
}
