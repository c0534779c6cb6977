package dev.wakeline.sql.hive;

import java.util.Map;

/** The settings that change how Hive reads a statement, with Hive's defaults. */
record HiveSettings(Map<String, String> values) {
  boolean quotesNamesDoubly() {
    return is("hive.support.quoted.identifiers", "standard", "column");
  }

  boolean quotesPatterns() {
    return is("hive.support.quoted.identifiers", "none", "column");
  }

  boolean groupsByPosition() {
    return bothByPosition() || is("hive.groupby.position.alias", "true", "false");
  }

  boolean ordersByPosition() {
    return bothByPosition() || is("hive.orderby.position.alias", "true", "true");
  }

  private boolean bothByPosition() {
    return is("hive.groupby.orderby.position.alias", "true", "false");
  }

  private boolean is(String setting, String value, String byDefault) {
    return values.getOrDefault(setting, byDefault).strip().equalsIgnoreCase(value);
  }
}
