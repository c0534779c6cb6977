package dev.wakeline.inventory.jdbc;

import static java.util.Objects.requireNonNull;

import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.inventory.sync.Progress;
import dev.wakeline.inventory.sync.Scope;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads pg_catalog, which shows every table to every account. A partition is part of its table. */
final class PostgreSqlDictionary implements Dictionary {
  private static final String TABLES =
      """
      FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
        AND c.relkind IN ('r', 'p', 'f', 'v', 'm') AND NOT c.relispartition
      LEFT JOIN pg_catalog.pg_description note
        ON (note.objoid, note.classoid, note.objsubid) = (c.oid, c.tableoid, 0)
      LEFT JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
      LEFT JOIN pg_catalog.pg_description d
        ON (d.objoid, d.classoid, d.objsubid) = (c.oid, c.tableoid, a.attnum)
      """;

  /**
   * A view's stored tree and the names of what it reads stand for its text, which could be had only
   * by locking its tables.
   */
  private static final String STAMPS =
      """
      SELECT n.nspname, c.relname, md5(ROW(c.oid, pg_get_userbyid(c.relowner), note.description,
        (SELECT md5(string_agg(ev_action::text, '')) FROM pg_catalog.pg_rewrite WHERE ev_class = c.oid AND ev_type = '1'),
        (SELECT string_agg(ROW(home.nspname, used.relname, part.attname)::text, '' ORDER BY used.oid, part.attnum)
          FROM pg_catalog.pg_rewrite r
          JOIN pg_catalog.pg_depend link ON (link.classid, link.objid) = (r.tableoid, r.oid)
          JOIN pg_catalog.pg_class used ON (used.tableoid, used.oid) = (link.refclassid, link.refobjid)
          JOIN pg_catalog.pg_namespace home ON home.oid = used.relnamespace
          LEFT JOIN pg_catalog.pg_attribute part ON part.attrelid = used.oid AND part.attnum = link.refobjsubid
          WHERE r.ev_class = c.oid AND r.ev_type = '1'),
        string_agg(ROW(a.attname, format_type(a.atttypid, a.atttypmod), d.description)::text, '' ORDER BY a.attnum))::text)
      """
          + TABLES
          + "WHERE n.nspname::text IN (%s) GROUP BY n.nspname, c.relname, c.oid, c.relowner, note.description";

  /**
   * The settings last for the statement. With no search path, every name comes with its schema. A
   * view's text spells times in the session's zone. While it waits for one view's lock, the
   * statement holds those of the views before.
   */
  private static final String DEFINITIONS =
      """
      SELECT c.relname, c.relkind, note.description, pg_get_userbyid(c.relowner),
        CASE WHEN c.relkind IN ('v', 'm') AND a.attnum = 1 THEN pg_get_viewdef(c.oid, true) END,
        a.attname, format_type(a.atttypid, a.atttypmod), d.description
      """
          + TABLES
          + """
          WHERE set_config('search_path', '', true) = '' AND set_config('TimeZone', 'UTC', true) <> ''
            AND set_config('lock_timeout', '100ms', true) <> ''
            AND n.nspname = ?::name AND c.relname = ANY (ARRAY[%s]::name[])
          ORDER BY c.relname, a.attnum""";

  private static final String PROGRESS =
      """
      SELECT CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn() ELSE pg_current_wal_lsn() END - '0/0'::pg_lsn,
        pg_is_in_recovery()""";

  private final Session session;
  private final Scope scope;

  PostgreSqlDictionary(Session session, Scope scope) {
    this.session = session;
    this.scope = scope;
  }

  @Override
  public Map<String, Map<String, String>> stamps() throws SQLException, InterruptedException {
    Map<String, Map<String, String>> schemas =
        session.schemas("SELECT nspname FROM pg_catalog.pg_namespace", scope);
    session.query(
        STAMPS,
        List.of(),
        schemas.keySet(),
        row ->
            requireNonNull(schemas.get(row.getString(1))).put(row.getString(2), row.getString(3)));
    return schemas;
  }

  @Override
  public Optional<Progress> progress() throws SQLException, InterruptedException {
    List<Progress> rows = new ArrayList<>();
    session.query(PROGRESS, row -> rows.add(new Progress(row.getLong(1), row.getBoolean(2))));
    return rows.stream().findFirst();
  }

  @Override
  public Answer describe(String schema, List<String> tables)
      throws SQLException, InterruptedException {
    Answer answer = new Answer();
    session.query(
        DEFINITIONS,
        List.of(schema),
        tables,
        row -> {
          TableDefinition table = answer.found().get(row.getString(1));
          if (table == null) {
            table = Dictionary.table(type(row.getString(2)), row.getString(3));
            table.setOwner(row.getString(4));
            table.setViewText(ViewText.ofPostgreSql(row.getString(5)));
            answer.found().put(row.getString(1), table);
          }
          if (row.getString(6) != null) {
            table
                .getColumns()
                .add(Dictionary.column(row.getString(6), row.getString(7), row.getString(8)));
          }
        });
    return answer;
  }

  private static TableType type(String kind) {
    return switch (kind) {
      case "v" -> TableType.VIEW;
      case "m" -> TableType.MATERIALIZED_VIEW;
      case "f" -> TableType.EXTERNAL;
      default -> TableType.MANAGED;
    };
  }
}
