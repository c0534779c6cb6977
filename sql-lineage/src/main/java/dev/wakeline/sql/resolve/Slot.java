package dev.wakeline.sql.resolve;

import dev.wakeline.sql.TableName;
import org.jspecify.annotations.Nullable;

/** A place in a row: one column, or a run of columns whose names and number are unknown. */
sealed interface Slot {
  String name();

  Value value();

  record Column(String name, Value value) implements Slot {}

  /**
   * The columns of an open table, or of a table function that is not known.
   *
   * @param value that of any one of them, taken by position
   * @param table the open table, whose columns are known once they are named
   */
  record Run(String name, Value value, @Nullable TableName table) implements Slot {
    static Run unknown() {
      return new Run("*", Value.unknown("*"), null);
    }

    static Run of(TableName table) {
      return new Run("*", Value.unknown("*"), table);
    }

    Value column(String column) {
      if (table != null) {
        return Value.stored(table, column, DataType.UNKNOWN);
      }
      return value.sources().complete() ? value : value.withText(Text.ofName(column));
    }
  }
}
