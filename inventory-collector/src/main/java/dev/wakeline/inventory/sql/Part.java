package dev.wakeline.inventory.sql;

import static dev.wakeline.emitter.Spelling.DEFAULT_PARTITION;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import dev.wakeline.events.inventory.SqlErrand;
import java.sql.ResultSetMetaData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The rows that an errand is about: a table, or one partition.
 *
 * @param fields with the partition columns last
 * @param filters that together pick the partition
 */
record Part(Dialect dialect, String table, List<Field> fields, List<String> filters) {

  /** The errand has a database's column names in lower case, so the server is asked for its own. */
  static Part withColumns(SqlErrand errand, Dialect dialect, Server server)
      throws Unanswered, InterruptedException {
    Part part = of(errand, dialect);
    if (dialect.isWarehouse()) {
      return part;
    }
    Map<String, ValueType> types =
        server.query(
            "SELECT * FROM " + part.table + " WHERE 1 = 0",
            1,
            rows -> {
              ResultSetMetaData about = rows.getMetaData();
              Map<String, ValueType> found = new LinkedHashMap<>();
              for (int column = 1; column <= about.getColumnCount(); column++) {
                found.put(
                    about.getColumnLabel(column),
                    ValueType.ofJdbc(
                        about.getColumnType(column), about.getColumnTypeName(column), dialect));
              }
              return found;
            });
    List<Field> fields = new ArrayList<>();
    for (Map.Entry<String, ValueType> column : types.entrySet()) {
      fields.add(
          new Field(column.getKey(), dialect.name(column.getKey()), column.getValue(), dialect));
    }
    return new Part(dialect, part.table, fields, part.filters);
  }

  static Part of(SqlErrand errand, Dialect dialect) throws Unanswered {
    String table = dialect.name(shelfOf(errand)) + "." + dialect.name(tableOf(errand));
    if (!dialect.isWarehouse()) {
      return new Part(dialect, table, List.of(), List.of());
    }
    List<Field> fields = new ArrayList<>();
    for (Column column : errand.getColumns()) {
      fields.add(field(column, dialect));
    }
    Map<String, String> values = valuesIn(errand.getPartition());
    List<String> filters = new ArrayList<>();
    for (Column column : errand.getPartitionColumns()) {
      Field key = field(column, dialect);
      String value = values.remove(key.name().toLowerCase(Locale.ROOT));
      if (value != null) {
        filters.add(filter(key, value));
      }
      // Hive reads the default partition's key as that word, and not as null.
      boolean word =
          dialect == Dialect.HIVE
              && key.type() == ValueType.TEXT
              && DEFAULT_PARTITION.equals(value);
      fields.add(word ? new Field(key.name(), "CAST(NULL AS STRING)", key.type(), dialect) : key);
    }
    if (!values.isEmpty()) {
      throw new Unanswered("the partition's keys are not the table's");
    }
    return new Part(dialect, table, fields, filters);
  }

  /**
   * The schema, or where there are none the database. A connection is to one database of schemas.
   */
  static String shelfOf(SqlErrand errand) {
    return errand.getName().get(errand.getName().size() - 2);
  }

  static String tableOf(SqlErrand errand) {
    return errand.getName().get(errand.getName().size() - 1);
  }

  private static Field field(Column column, Dialect dialect) throws Unanswered {
    return new Field(
        column.getName(),
        dialect.name(column.getName()),
        ValueType.ofHive(column.getType()),
        dialect);
  }

  private static Map<String, String> valuesIn(String partition) {
    Map<String, String> values = new HashMap<>();
    for (String level : partition.isEmpty() ? new String[0] : partition.split("/", -1)) {
      String[] pair = level.split("=", 2);
      values.put(
          Spelling.unescaped(pair[0]).toLowerCase(Locale.ROOT),
          Spelling.unescaped(pair[pair.length - 1]));
    }
    return values;
  }

  /** In the key's own type, since strict mode refuses to compare a bigint with text. */
  private static String filter(Field key, String value) throws Unanswered {
    if (value.equals(DEFAULT_PARTITION)) {
      return key.dialect() == Dialect.HIVE && key.type() == ValueType.TEXT
          ? "(%s IS NULL OR %s = '%s')".formatted(key.sql(), key.sql(), DEFAULT_PARTITION)
          : key.sql() + " IS NULL";
    }
    return key.sql()
        + " = "
        + key.literal(value)
            .orElseThrow(
                () ->
                    new Unanswered("the partition's " + key.name() + " is not of that key's type"));
  }

  Field field(String name) throws Unanswered {
    List<Field> alike =
        fields.stream().filter(field -> field.name().equalsIgnoreCase(name)).toList();
    if (alike.size() != 1) {
      throw new Unanswered(
          "the table has " + (alike.isEmpty() ? "no column " : "more than one column ") + name);
    }
    return alike.get(0);
  }

  String select(List<String> expressions, String... moreFilters) {
    List<String> all = Stream.concat(filters.stream(), Stream.of(moreFilters)).toList();
    return "SELECT "
        + String.join(", ", expressions)
        + " FROM "
        + table
        + (all.isEmpty() ? "" : " WHERE " + String.join(" AND ", all));
  }
}
