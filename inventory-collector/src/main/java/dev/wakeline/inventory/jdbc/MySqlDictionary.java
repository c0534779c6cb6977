package dev.wakeline.inventory.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.inventory.sync.Progress;
import dev.wakeline.inventory.sync.Scope;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads the information_schema of MySQL or MariaDB. Its times miss an instant ALTER and a new
 * comment, so the server digests the definitions themselves. It compares names without regard to
 * case, though they may differ only in that.
 */
final class MySqlDictionary implements Dictionary {
  private static final String REAL_TABLES = " AND TABLE_TYPE NOT IN ('SEQUENCE', 'TEMPORARY')";
  private static final String TABLE_STAMPS =
      """
      SELECT TABLE_SCHEMA, TABLE_NAME, LEFT(SHA2(CONCAT_WS(',', TABLE_TYPE, TABLE_COMMENT), 256), 15)
      FROM information_schema.TABLES WHERE TABLE_SCHEMA IN (%s)"""
          + REAL_TABLES;

  /** GROUP_CONCAT would cut a wide table short. */
  private static final String COLUMN_STAMPS =
      """
      SELECT MIN(TABLE_SCHEMA), MIN(TABLE_NAME), SUM(CAST(CONV(LEFT(SHA2(CONCAT_WS(',',
        ORDINAL_POSITION, HEX(COLUMN_NAME), HEX(COLUMN_TYPE), HEX(COLUMN_COMMENT)), 256), 15), 16, 10) AS UNSIGNED))
      FROM information_schema.COLUMNS WHERE TABLE_SCHEMA IN (%s)
      GROUP BY CAST(TABLE_SCHEMA AS BINARY), CAST(TABLE_NAME AS BINARY)""";

  private static final String VIEW_STAMPS =
      """
      SELECT TABLE_SCHEMA, TABLE_NAME, LEFT(SHA2(VIEW_DEFINITION, 256), 15)
      FROM information_schema.VIEWS WHERE TABLE_SCHEMA IN (%s)""";

  private static final Pattern LAST_NUMBER = Pattern.compile("[-:](\\d{1,18})(?:,|$)");

  /** SHOW cuts a longer value short. */
  private static final int LONGEST_VARIABLE = 1_024;

  private final Session session;
  private final Scope scope;
  private final MySqlRights rights;

  MySqlDictionary(Session session, Scope scope) {
    this.session = session;
    this.scope = scope;
    this.rights = new MySqlRights(session);
  }

  @Override
  public Map<String, Map<String, String>> stamps() throws SQLException, InterruptedException {
    Map<String, Map<String, String>> schemas = session.schemas("SHOW DATABASES", scope);
    session.query(
        TABLE_STAMPS,
        List.of(),
        schemas.keySet(),
        row ->
            schemas
                .getOrDefault(row.getString(1), new HashMap<>())
                .put(row.getString(2), row.getString(3)));
    for (String query : List.of(COLUMN_STAMPS, VIEW_STAMPS)) {
      session.query(
          query,
          List.of(),
          schemas.keySet(),
          row -> {
            String more = "," + row.getString(3);
            schemas
                .getOrDefault(row.getString(1), new HashMap<>())
                .computeIfPresent(row.getString(2), (table, stamp) -> stamp + more);
          });
    }
    return schemas;
  }

  /**
   * Adds up the last number of each origin, which MariaDB writes as 0-1-42 and MySQL as id:1-42.
   */
  @Override
  public Optional<Progress> progress() throws SQLException, InterruptedException {
    Map<String, String> variables = new HashMap<>();
    session.query(
        "SHOW GLOBAL VARIABLES WHERE Variable_name IN ('read_only', 'gtid_current_pos', 'gtid_executed')",
        row -> variables.put(row.getString(1), row.getString(2)));
    String ids =
        variables.getOrDefault("gtid_current_pos", variables.getOrDefault("gtid_executed", ""));
    long position =
        LAST_NUMBER.matcher(ids).results().mapToLong(last -> Long.parseLong(last.group(1))).sum();
    return position == 0 || ids.length() >= LONGEST_VARIABLE
        ? Optional.empty()
        : Optional.of(new Progress(position, !"OFF".equals(variables.get("read_only"))));
  }

  @Override
  public Answer describe(String schema, List<String> tables)
      throws SQLException, InterruptedException {
    Map<String, TableDefinition> found = definitions(schema, tables);
    Answer answer = new Answer();
    List<String> absent = new ArrayList<>();
    for (String table : tables) {
      TableDefinition definition = found.get(table);
      if (definition == null) {
        absent.add(table);
      } else if (definition.getColumns().isEmpty()) {
        answer
            .unread()
            .put(
                table,
                "It shows no columns: it is locked or damaged, a view of something that is gone, or closed to the account.");
      } else if (rights.hidesColumnsOf(schema, table)) {
        answer
            .unread()
            .put(
                table,
                "The account may not see all of its columns. Grant SELECT on the whole table.");
      } else {
        answer.found().put(table, definition);
      }
    }
    answer.unread().putAll(rights.notDropped(schema, absent));
    return answer;
  }

  private Map<String, TableDefinition> definitions(String schema, List<String> tables)
      throws SQLException, InterruptedException {
    Map<String, TableDefinition> found = new HashMap<>();
    select(
        "TABLE_TYPE, TABLE_COMMENT FROM information_schema.TABLES",
        REAL_TABLES,
        schema,
        tables,
        row ->
            found.put(
                row.getString(2),
                row.getString(3).equals("VIEW")
                    ? Dictionary.table(TableType.VIEW, null)
                    : Dictionary.table(TableType.MANAGED, row.getString(4))));
    select(
        "COLUMN_NAME, COLUMN_TYPE, COLUMN_COMMENT FROM information_schema.COLUMNS",
        " ORDER BY ORDINAL_POSITION",
        schema,
        found.keySet(),
        row -> {
          TableDefinition table = requireNonNull(found.get(row.getString(2)));
          String name =
              table.getType() == TableType.VIEW
                  ? ViewText.ofMySqlColumn(row.getString(3))
                  : row.getString(3);
          table.getColumns().add(Dictionary.column(name, row.getString(4), row.getString(5)));
        });
    select(
        "VIEW_DEFINITION FROM information_schema.VIEWS",
        "",
        schema,
        Maps.filterValues(found, table -> table.getType() == TableType.VIEW).keySet(),
        row ->
            requireNonNull(found.get(row.getString(2)))
                .setViewText(ViewText.ofMySql(row.getString(3))));
    return found;
  }

  /** The first two columns of a row are its schema and its table. */
  private void select(
      String what,
      String ending,
      String schema,
      Collection<String> tables,
      Session.RowReader reader)
      throws SQLException, InterruptedException {
    if (!tables.isEmpty()) {
      session.query(
          "SELECT TABLE_SCHEMA, TABLE_NAME, "
              + what
              + " WHERE TABLE_SCHEMA = ? AND TABLE_NAME IN (%s)"
              + ending,
          List.of(schema),
          tables,
          row -> {
            if (row.getString(1).equals(schema) && tables.contains(row.getString(2))) {
              reader.read(row);
            }
          });
    }
  }

  @Override
  public boolean hides(String schema) throws SQLException, InterruptedException {
    return rights.hides(schema);
  }

  @Override
  public boolean showsEverySchema() throws SQLException, InterruptedException {
    return rights.coverEverySchema();
  }

  @Override
  public boolean showsAllOf(String schema) throws SQLException, InterruptedException {
    return rights.cover(schema);
  }
}
