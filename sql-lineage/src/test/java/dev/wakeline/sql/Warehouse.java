package dev.wakeline.sql;

import dev.wakeline.sql.TableSchema.Field;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables of the shared lineage cases, and whatever a test adds to them. */
final class Warehouse {
  static final Path CASES = Path.of("../testbed/end-to-end/src/test/resources/lineage");
  private static final Pattern CREATE =
      Pattern.compile(
          "CREATE TABLE (\\S+) \\((.*?)\\)(?:\\s*PARTITIONED BY \\((.*?)\\))?\\s*(?:STORED AS \\w+)?",
          Pattern.DOTALL);
  private static final Pattern FIELD =
      Pattern.compile("`?(\\w+)`? +(\\S+?)(?:,\\s|\\s*$|\\s+,\\s)");
  private static final List<String> BASE =
      List.of(read(CASES.resolve("schema.sql")).replaceAll("--.*", "").split(";"));

  private final Map<TableName, TableSchema> tables = new HashMap<>();

  Warehouse() {
    BASE.forEach(this::create);
    create("CREATE TABLE dwd.pair (a STRING, b STRING)");
    create("CREATE TABLE dwd.acct (id BIGINT, balance DOUBLE, note STRING)");
    create("CREATE TABLE dwd.daily (id BIGINT, v DOUBLE) PARTITIONED BY (dt STRING, src STRING)");
  }

  static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds the table if this is a plain CREATE TABLE, and tells whether it was. */
  boolean create(String statement) {
    Matcher create = CREATE.matcher(statement.replaceAll(" +COMMENT '.*?'", "").strip());
    if (create.matches()) {
      String[] name = create.group(1).replace("`", "").split("\\.");
      put(
          TableName.of(name[0], name[1]),
          new TableSchema.Known(fields(create.group(2)), fields(create.group(3))));
    }
    return create.matches();
  }

  private static List<Field> fields(String list) {
    return FIELD
        .matcher(list == null ? "" : list)
        .results()
        .map(field -> new Field(field.group(1), field.group(2)))
        .toList();
  }

  void put(TableName table, TableSchema schema) {
    tables.put(table, schema);
  }

  /** Every table of the database {@code open}, and of none, exists with unknown columns. */
  Optional<TableSchema> schema(TableName table) {
    return table.database() == null || table.database().equalsIgnoreCase("open")
        ? Optional.of(new TableSchema.Open())
        : Optional.ofNullable(tables.get(TableName.of(table.database(), table.table())));
  }

  Resolution resolve(Dialect dialect, String sql) {
    return resolve(dialect, "ods", Map.of(), sql);
  }

  Resolution resolve(Dialect dialect, String database, Map<String, String> settings, String sql) {
    return SqlLineage.resolve(sql, new SqlContext(dialect, database, settings, this::schema));
  }
}
