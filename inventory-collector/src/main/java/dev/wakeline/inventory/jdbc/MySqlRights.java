package dev.wakeline.inventory.jdbc;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells what is gone from what is hidden, since MySQL leaves out whatever the account has no right
 * to. Only an account with the right is told that a table does not exist, so asking for one tests
 * the right however it was granted: by a pattern, through a role, or on everything.
 */
final class MySqlRights {
  private static final int NO_SUCH_DATABASE = 1049;
  private static final int NO_SUCH_TABLE = 1146;
  private static final String NOTHING = "wakeline_checks_its_rights";

  private final Session session;
  private final Map<String, Boolean> covered = new HashMap<>();

  MySqlRights(Session session) {
    this.session = session;
  }

  boolean coverEverySchema() throws SQLException, InterruptedException {
    return cover(NOTHING);
  }

  /** Whether the account may read every table that the schema has or could have. */
  boolean cover(String schema) throws SQLException, InterruptedException {
    Boolean known = covered.get(schema);
    if (known == null) {
      known = isAbsent("SELECT 1 FROM " + name(schema, NOTHING));
      covered.put(schema, known);
    }
    return known;
  }

  boolean hides(String schema) throws SQLException, InterruptedException {
    return !isAbsent("SHOW TABLES FROM " + Spelling.quoted(schema, "`"));
  }

  boolean hidesColumnsOf(String schema, String table) throws SQLException, InterruptedException {
    return !coverEverySchema()
        && !cover(schema)
        && session.objectionTo("SELECT * FROM " + name(schema, table) + " LIMIT 0").isPresent();
  }

  /** Of tables that the dictionary leaves out, those that may still exist, each with the reason. */
  Map<String, String> notDropped(String schema, List<String> tables)
      throws SQLException, InterruptedException {
    Map<String, String> reasons = new HashMap<>();
    if (tables.isEmpty()) {
      return reasons;
    }
    Set<String> named = namesIn(schema);
    for (String table : tables) {
      if (named.contains(table)) {
        reasons.put(table, "The server names it, and gives no definition. It may be locked.");
      } else if (!cover(schema) && !isAbsent("SHOW COLUMNS FROM " + name(schema, table))) {
        reasons.put(table, "The account may no longer see it.");
      }
    }
    return reasons;
  }

  /** Opens no table, and so misses none that is locked. */
  private Set<String> namesIn(String schema) throws SQLException, InterruptedException {
    Set<String> names = new HashSet<>();
    try {
      session.query(
          "SHOW TABLES FROM " + Spelling.quoted(schema, "`"), row -> names.add(row.getString(1)));
    } catch (SQLException e) {
      if (e.getErrorCode() != NO_SUCH_DATABASE) {
        throw e;
      }
    }
    return names;
  }

  private boolean isAbsent(String query) throws SQLException, InterruptedException {
    return session
        .objectionTo(query)
        .filter(
            error ->
                error.getErrorCode() == NO_SUCH_TABLE || error.getErrorCode() == NO_SUCH_DATABASE)
        .isPresent();
  }

  private static String name(String schema, String table) {
    return Spelling.quoted(schema, "`") + "." + Spelling.quoted(table, "`");
  }
}
