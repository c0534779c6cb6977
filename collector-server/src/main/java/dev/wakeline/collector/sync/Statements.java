package dev.wakeline.collector.sync;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definition.Field;
import dev.wakeline.collector.identity.Urn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The DDL that goes with a job. */
final class Statements {
  /** So that Hive's own inserts keep them too. */
  private static final String ESCAPING_LINE_BREAKS = "'serialization.escape.crlf' = 'true'";

  private Statements() {}

  /** A column of the source that is named as a key becomes that key. */
  static List<Field> hiveColumnsFor(Definition source, List<String> keys, Set<String> skipped) {
    List<Field> columns = new ArrayList<>();
    for (Field column : source.columns()) {
      if (!skipped.contains(column.name()) && !keys.contains(column.name())) {
        columns.add(
            new Field(column.name(), HiveTypes.holding(column.type()), column.comment(), false));
      }
    }
    keys.forEach(key -> columns.add(new Field(key, "string", null, true)));
    return columns;
  }

  static List<Field> mySqlColumnsFor(Definition source, Set<String> skipped) {
    return source.columns().stream()
        .filter(column -> !skipped.contains(column.name()))
        .map(
            column ->
                new Field(
                    column.name(), MySqlTypes.holding(column.type()), column.comment(), false))
        .toList();
  }

  /** It is external, since Hive 3 and later may make any other table transactional. */
  static String createInHive(
      Urn table,
      List<Field> columns,
      @Nullable String comment,
      FileFormat format,
      Optional<Urn> location) {
    List<String> lines = new ArrayList<>();
    List<Field> keys = columns.stream().filter(Field::partition).toList();
    List<Field> data = columns.stream().filter(column -> !column.partition()).toList();
    for (Field column : data) {
      if (column.name().matches(".*[.:,].*")) {
        throw Refusal.of(
            "Hive has no column with a dot, colon or comma in its name. To go without it, name it in skip: "
                + column.name());
      }
    }
    lines.add("CREATE EXTERNAL TABLE " + nameOf(table) + " " + listOf(data, Quoting::hiveText));
    if (comment != null) {
      lines.add("COMMENT " + Quoting.hiveText(comment));
    }
    if (!keys.isEmpty()) {
      lines.add("PARTITIONED BY " + listOf(keys, Quoting::hiveText));
    }
    if (format.isText()) {
      lines.add(
          "ROW FORMAT DELIMITED FIELDS TERMINATED BY " + Quoting.hiveText(format.delimiter()));
      format.escape().ifPresent(mark -> lines.add("ESCAPED BY " + Quoting.hiveText(mark)));
    }
    lines.add("STORED AS " + (format.isText() ? "TEXTFILE" : "ORC"));
    location.ifPresent(folder -> lines.add("LOCATION " + Quoting.hiveText(folder.toString())));
    lines.add(
        format.isText()
            ? "TBLPROPERTIES ('serialization.null.format' = %s%s)"
                .formatted(
                    Quoting.hiveText(format.nullFormat()),
                    format.escape().isPresent() ? ", " + ESCAPING_LINE_BREAKS : "")
            : "TBLPROPERTIES ('orc.compress' = '%s')"
                .formatted(Ascii.toUpperCase(format.compress())));
    return String.join("\n", lines);
  }

  static String createInMySql(Urn table, List<Field> columns, @Nullable String comment) {
    return "CREATE TABLE %s %s DEFAULT CHARSET = utf8mb4%s"
        .formatted(
            nameOf(table),
            listOf(columns, Quoting::mySqlText),
            comment == null ? "" : " COMMENT " + Quoting.mySqlText(comment));
  }

  /** The values hold nothing that needs an escape, and their variables are to be filled in. */
  static @Nullable String addPartition(Urn table, Folder folder) {
    return folder.partition().isEmpty()
        ? null
        : folder.partition().entrySet().stream()
            .map(part -> Quoting.name(part.getKey()) + " = '" + part.getValue() + "'")
            .collect(
                joining(
                    ", ", "ALTER TABLE " + nameOf(table) + " ADD IF NOT EXISTS PARTITION (", ")"));
  }

  private static String listOf(List<Field> columns, UnaryOperator<String> text) {
    return columns.stream()
        .map(
            column ->
                Quoting.name(column.name())
                    + " "
                    + column.type()
                    + (column.comment() == null ? "" : " COMMENT " + text.apply(column.comment())))
        .collect(joining(",\n  ", "(\n  ", "\n)"));
  }

  private static String nameOf(Urn table) {
    int dot = table.name().indexOf('.');
    return Quoting.name(table.name().substring(0, dot))
        + "."
        + Quoting.name(table.name().substring(dot + 1));
  }
}
