package dev.wakeline.sql;

import java.util.List;

/** What is known of the columns of a table or view. */
public sealed interface TableSchema {
  /** A column, with its type as Hive spells it, such as {@code array<struct<qty:int>>}. */
  record Field(String name, String type) {}

  /** All of its columns. */
  record Known(List<Field> columns, List<Field> partitionColumns) implements TableSchema {}

  /** It is taken to have any column that can belong to no other table. */
  record Open() implements TableSchema {}
}
