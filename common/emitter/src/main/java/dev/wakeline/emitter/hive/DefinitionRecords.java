package dev.wakeline.emitter.hive;

import static java.util.stream.Collectors.toList;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import dev.wakeline.events.DatabaseDefinition;
import dev.wakeline.events.FileLayout;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Turns copies into redacted records, on the emitter's thread. */
public final class DefinitionRecords {
  private DefinitionRecords() {}

  /**
   * The same for a statement's tables. Where the true columns are out of reach it gives those
   * stored when the table was last altered: a statement that does not fit them gets no column
   * lineage.
   */
  public static @Nullable TableDefinition tableInUse(@Nullable Definition table) {
    TableDefinition record = table(table);
    if (record != null
        && table != null
        && table.ownSchema != null
        && table.ownSchema.language == OwnSchema.Language.OUT_OF_REACH) {
      record.setColumns(columns(table.columns));
    }
    return record;
  }

  public static @Nullable TableDefinition table(@Nullable Definition table) {
    if (table == null) {
      return null;
    }
    TableDefinition record =
        new TableDefinition(
            TableType.valueOf(table.type.name()),
            columns(table.columns),
            columns(table.partitionColumns),
            Spelling.comment(table.comment),
            unlessEmpty(table.owner),
            location(table.location),
            table.storage == null ? null : unlessEmpty(Spelling.format(table.storage)),
            table.viewText == null ? null : Redaction.sql(table.viewText).text().orElse(null),
            layout(table.layout));
    if (table.ownSchema != null) {
      useOwnSchema(table.ownSchema, record);
    }
    return record;
  }

  public static @Nullable DatabaseDefinition database(@Nullable DatabaseCopy database) {
    return database == null
        ? null
        : new DatabaseDefinition(
            Spelling.comment(database.comment),
            unlessEmpty(database.owner),
            location(database.location));
  }

  public static @Nullable String location(@Nullable String location) {
    return location == null ? null : Redaction.url(location);
  }

  private static @Nullable FileLayout layout(@Nullable Layout layout) {
    return layout == null ? null : new FileLayout(layout.serDe, layout.properties, layout.bucketed);
  }

  private static void useOwnSchema(OwnSchema schema, TableDefinition record) {
    String text = String.join("", schema.pieces);
    switch (schema.language) {
      case SPARK:
        record.setColumns(SparkColumns.parse(text));
        separatePartitionColumns(schema.partitionKeys, record);
        break;
      case TRINO:
        record.setColumns(columns(TrinoColumns.parse(text)));
        break;
      case AVRO:
        record.setColumns(AvroColumns.parse(text));
        break;
      default:
        record.setColumns(new ArrayList<>());
    }
  }

  /** Spark's schema holds them among the others. */
  private static void separatePartitionColumns(List<String> keys, TableDefinition record) {
    List<String> names =
        keys.isEmpty()
            ? record.getPartitionColumns().stream().map(Column::getName).collect(toList())
            : keys.stream().map(Spelling::columnName).collect(toList());
    List<Column> found = new ArrayList<>();
    for (String name : names) {
      record.getColumns().stream().filter(c -> c.getName().equals(name)).forEach(found::add);
    }
    if (!found.isEmpty()) {
      record.getColumns().removeAll(found);
      record.setPartitionColumns(found);
    }
  }

  private static List<Column> columns(List<FieldSchema> fields) {
    List<Column> columns = new ArrayList<>(fields.size());
    for (FieldSchema field : fields) {
      columns.add(Spelling.column(field.getName(), field.getType(), field.getComment()));
    }
    return columns;
  }

  private static @Nullable String unlessEmpty(@Nullable String text) {
    return text == null || text.isEmpty() ? null : text;
  }
}
