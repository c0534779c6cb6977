package dev.wakeline.inventory.jdbc;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import dev.wakeline.events.Column;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.inventory.sync.Scope;
import dev.wakeline.inventory.sync.SiteReader;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Asks the driver's DatabaseMetaData, which knows no owner, no view's text and no sign of a change.
 */
final class DriverDictionary implements Dictionary {
  private static final Pattern REAL_TABLE =
      Pattern.compile("(?!.*(SYSTEM|TEMPORARY|INDEX)).*(TABLE|VIEW).*");
  private static final Pattern DENIAL =
      Pattern.compile("(?is).*(denied|privilege|permission|rights|authoriz|not have .*access).*");
  private static final Set<Integer> WITH_LENGTH =
      Set.of(Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR, Types.BINARY, Types.VARBINARY);

  /** Drivers give a type without a limit some such length. */
  private static final int NO_LIMIT = 1_000_000_000;

  private final Session session;
  private final Scope scope;
  private final DatabaseMetaData metadata;

  /** Where there are no schemas, a database's tables lie in its catalog, or in nothing. */
  private final boolean hasSchemas;

  private final @Nullable String catalog;

  private record Entry(TableType type, @Nullable String comment) {}

  /** By schema and name. A driver cannot list just some tables, so it is asked once for all. */
  private final Table<String, String, Entry> listed = HashBasedTable.create();

  DriverDictionary(Session session, Scope scope) throws SQLException {
    this.session = session;
    this.scope = scope;
    this.metadata = session.metadata();
    this.hasSchemas =
        metadata.supportsSchemasInTableDefinitions()
            || metadata.supportsSchemasInDataManipulation();
    this.catalog =
        hasSchemas && metadata.supportsCatalogsInDataManipulation() ? session.catalog() : null;
  }

  @Override
  public Map<String, Map<String, String>> stamps() throws SQLException, InterruptedException {
    listed.clear();
    for (String pattern : hasSchemas ? scope.included() : List.of("*")) {
      String like = pattern.equals("*") ? null : pattern.replace('*', '%');
      session.lookUp(all -> all.getTables(catalog, like, "%", null), this::note);
    }
    Map<String, Map<String, String>> schemas = new HashMap<>();
    listed
        .rowMap()
        .forEach(
            (schema, tables) ->
                schemas.put(schema, Maps.toMap(tables.keySet(), table -> SiteReader.NO_STAMP)));
    return schemas;
  }

  private void note(ResultSet row) throws SQLException {
    String schema = schemaOf(row);
    String table = row.getString("TABLE_NAME");
    Optional<TableType> type = typeOf(row);
    if (scope.has(schema) && type.isPresent()) {
      listed.put(schema, table, new Entry(type.get(), row.getString("REMARKS")));
    }
  }

  @Override
  public Answer describe(String schema, List<String> tables)
      throws SQLException, InterruptedException {
    Answer answer = new Answer();
    for (String table : tables) {
      Collection<Column> columns = columns(schema, table);
      if (columns.isEmpty() || !listed.contains(schema, table)) {
        listed.remove(schema, table);
        session.lookUp(
            all -> all.getTables(catalogOf(schema), schemaPattern(schema), pattern(table), null),
            this::note);
      }
      Entry entry = listed.get(schema, table);
      if (entry == null) {
        whyUnlisted(schema, table).ifPresent(why -> answer.unread().put(table, why));
      } else if (columns.isEmpty()) {
        answer.unread().put(table, "The driver gives no columns for it.");
      } else {
        TableDefinition definition = Dictionary.table(entry.type(), entry.comment());
        definition.getColumns().addAll(columns);
        answer.found().put(table, definition);
      }
    }
    return answer;
  }

  private Collection<Column> columns(String schema, String table)
      throws SQLException, InterruptedException {
    SortedMap<Integer, Column> columns = new TreeMap<>();
    session.lookUp(
        all -> all.getColumns(catalogOf(schema), schemaPattern(schema), pattern(table), "%"),
        row -> {
          // Some drivers give a row's columns only from left to right.
          if (schemaOf(row).equals(schema) && table.equals(row.getString("TABLE_NAME"))) {
            Column column =
                Dictionary.column(
                    row.getString("COLUMN_NAME"), type(row), row.getString("REMARKS"));
            columns.put(row.getInt("ORDINAL_POSITION"), column);
          }
        });
    return columns.values();
  }

  private static String type(ResultSet column) throws SQLException {
    int kind = column.getInt("DATA_TYPE");
    String name =
        requireNonNullElse(column.getString("TYPE_NAME"), "unknown")
            .strip()
            .toLowerCase(Locale.ROOT);
    int size = column.getInt("COLUMN_SIZE");
    if (name.contains("(") || size <= 0 || size >= NO_LIMIT) {
      return name;
    } else if (kind == Types.DECIMAL || kind == Types.NUMERIC) {
      return name + "(" + size + "," + column.getInt("DECIMAL_DIGITS") + ")";
    }
    return WITH_LENGTH.contains(kind) ? name + "(" + size + ")" : name;
  }

  /** Many databases list only what the account may use. Empty if nothing says that it exists. */
  private Optional<String> whyUnlisted(String schema, String table)
      throws SQLException, InterruptedException {
    String quote = metadata.getIdentifierQuoteString().strip();
    String name =
        (schema.isEmpty() ? "" : Spelling.quoted(schema, quote) + ".")
            + Spelling.quoted(table, quote);
    Optional<SQLException> objection =
        session.objectionTo("SELECT 1 FROM " + name + " WHERE 1 = 0");
    if (objection.isEmpty()) {
      // Where case does not count, the old name of a table that was renamed so still finds it.
      return listed.row(schema).keySet().stream().anyMatch(table::equalsIgnoreCase)
          ? Optional.empty()
          : Optional.of("The driver does not list it, though it can be queried.");
    }
    String words =
        String.valueOf(objection.get().getMessage()).replace(table, "").replace(schema, "");
    return DENIAL.matcher(words).matches()
        ? Optional.of("The account may no longer see it.")
        : Optional.empty();
  }

  /**
   * The driver takes _ and % for any text, and not every one heeds its own escape. A pattern that
   * matches too much is safe, since the rows are held against the name.
   */
  private String pattern(String name) throws SQLException {
    String escape = Strings.nullToEmpty(metadata.getSearchStringEscape());
    return CharMatcher.anyOf("%[" + escape).replaceFrom(name, '_');
  }

  private @Nullable String schemaPattern(String schema) throws SQLException {
    return hasSchemas && !schema.isEmpty() ? pattern(schema) : null;
  }

  private @Nullable String catalogOf(String schema) {
    return hasSchemas ? catalog : Strings.emptyToNull(schema);
  }

  private String schemaOf(ResultSet row) throws SQLException {
    return Strings.nullToEmpty(row.getString(hasSchemas ? "TABLE_SCHEM" : "TABLE_CAT"));
  }

  private static Optional<TableType> typeOf(ResultSet table) throws SQLException {
    String type = String.valueOf(table.getString("TABLE_TYPE")).toUpperCase(Locale.ROOT);
    if (!REAL_TABLE.matcher(type).matches()) {
      return Optional.empty();
    }
    return Optional.of(
        type.contains("MATERIALIZED")
            ? TableType.MATERIALIZED_VIEW
            : type.contains("VIEW") ? TableType.VIEW : TableType.MANAGED);
  }
}
