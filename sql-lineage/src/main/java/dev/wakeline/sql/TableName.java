package dev.wakeline.sql;

import static java.util.stream.Collectors.joining;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table or view, without quotes. Hive and Trino fold names to lower case; MySQL keeps their
 * spelling.
 *
 * @param catalog null unless the statement gives one
 * @param database null if neither the statement nor its context gives one
 */
public record TableName(@Nullable String catalog, @Nullable String database, String table) {
  public static TableName of(String database, String table) {
    return new TableName(null, database, table);
  }

  @Override
  public String toString() {
    return Stream.of(catalog, database, table).filter(Objects::nonNull).collect(joining("."));
  }
}
