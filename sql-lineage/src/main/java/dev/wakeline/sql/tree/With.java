package dev.wakeline.sql.tree;

import java.util.List;

/** A WITH clause. */
public record With(List<Definition> definitions, Sight sight) {
  public static final With NONE = new With(List.of(), Sight.EARLIER);

  /** One CTE, with the names that it gives its columns, if any. */
  public record Definition(Name name, List<Name> columns, Query query) {}

  /** Which CTEs of the clause each of them can read. */
  public enum Sight {
    EARLIER,
    /** Hive lets one read a later one. */
    OTHERS,
    RECURSIVE
  }

  public Query around(Query body) {
    return definitions.isEmpty() ? body : new Query.Scoped(this, body);
  }
}
