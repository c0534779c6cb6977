package dev.wakeline.sql;

import java.util.List;

/**
 * Two mentions of tables or views, perhaps of the same one, and the columns whose unchanged values
 * a query requires to be equal.
 *
 * @param partial whether a further condition ties the two, such as a range or a computed key
 */
public record Join(TableName left, TableName right, List<Key> keys, boolean partial) {
  /** A column of each, in lower case. */
  public record Key(String left, String right) {}
}
