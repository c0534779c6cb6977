package dev.wakeline.sql;

/** A language of SQL. */
public enum Dialect {
  HIVE,
  /** Presto too. It is the nearest of the three to standard SQL. */
  TRINO,
  MYSQL
}
