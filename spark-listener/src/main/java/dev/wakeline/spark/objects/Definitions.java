package dev.wakeline.spark.objects;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Secrets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Spells a table's definition as the Hive hook does. */
public final class Definitions {
  /** Spark reads char and varchar as string, and keeps the true type here. */
  private static final String RAW_TYPE = "__CHAR_VARCHAR_TYPE_STRING";

  private static final Pattern COLLATION = Pattern.compile("(?i) collate [\\w.]+");

  private final Paths paths;
  private final Secrets secrets;
  private final IdentityHashMap<CatalogTable, TableDefinition> known = new IdentityHashMap<>();

  Definitions(Paths paths, Secrets secrets) {
    this.paths = paths;
    this.secrets = secrets;
  }

  public TableDefinition of(DataObject name, CatalogTable table) {
    return known.computeIfAbsent(table, absent -> of(name, table, columns(name, table.schema())));
  }

  /** For a table whose descriptor has no columns yet. */
  public TableDefinition of(DataObject name, CatalogTable table, List<Column> columns) {
    Map<String, String> properties = Scala.options(Scala.find(table, "properties"));
    TableType type = type(table.tableType().name(), properties);
    Map<String, Column> partitionColumns = new LinkedHashMap<>();
    Scala.<String>list(table, "partitionColumnNames")
        .forEach(key -> partitionColumns.put(name.column(key), null));
    List<Column> dataColumns = new ArrayList<>(columns.size());
    for (Column column : columns) {
      if (partitionColumns.containsKey(column.getName())) {
        partitionColumns.put(column.getName(), column);
      } else {
        dataColumns.add(column);
      }
    }
    partitionColumns.values().removeIf(Objects::isNull);
    boolean view = type == TableType.VIEW;
    Object location = Scala.unwrapped(table.storage().locationUri());
    String viewText = Scala.findText(table, "viewText");
    return withoutSiteMatches(
        new TableDefinition(
            type,
            dataColumns,
            new ArrayList<>(partitionColumns.values()),
            Spelling.comment(Scala.findText(table, "comment")),
            table.owner() == null || table.owner().isEmpty() ? null : table.owner(),
            view ? null : location(location),
            view ? null : format(table, properties),
            viewText == null ? null : secrets.sql(viewText),
            /* layout= */ null));
  }

  /** A table of a V2 catalog, whose properties hold all but its columns. */
  public TableDefinition of(DataObject name, List<Column> columns, Map<String, String> properties) {
    String provider = properties.get("provider");
    boolean external = "iceberg".equalsIgnoreCase(provider) || properties.containsKey("external");
    return withoutSiteMatches(
        new TableDefinition(
            name.type != ObjectType.TABLE
                ? TableType.OTHER
                : external ? TableType.EXTERNAL : TableType.MANAGED,
            columns,
            Collections.emptyList(),
            Spelling.comment(properties.get("comment")),
            properties.get("owner"),
            location(properties.get("location")),
            provider == null ? null : provider.toLowerCase(Locale.ROOT),
            null,
            /* layout= */ null));
  }

  public TableDefinition ofView(
      List<Column> columns, @Nullable String comment, @Nullable String text) {
    return withoutSiteMatches(
        new TableDefinition(
            TableType.VIEW,
            columns,
            Collections.emptyList(),
            Spelling.comment(comment),
            null,
            null,
            null,
            text == null ? null : secrets.sql(text),
            /* layout= */ null));
  }

  private TableDefinition withoutSiteMatches(TableDefinition table) {
    table.getComment().map(secrets::withoutSiteMatches).ifPresent(table::setComment);
    for (List<Column> columns : Arrays.asList(table.getColumns(), table.getPartitionColumns())) {
      for (Column column : columns) {
        column.getComment().map(secrets::withoutSiteMatches).ifPresent(column::setComment);
      }
    }
    return table;
  }

  public static List<Column> columns(DataObject table, StructType schema) {
    List<Column> columns = new ArrayList<>();
    for (StructField field : schema.fields()) {
      columns.add(column(table.column(field.name()), field.dataType(), field.metadata()));
    }
    return columns;
  }

  public static List<Column> columns(DataObject table, List<Attribute> attributes) {
    List<Column> columns = new ArrayList<>();
    for (Attribute attribute : attributes) {
      columns.add(
          column(table.column(attribute.name()), attribute.dataType(), attribute.metadata()));
    }
    return columns;
  }

  /** Such as _metadata and _file, which a relation offers beside the table's own. */
  public static boolean isMetadataColumn(Attribute attribute) {
    return attribute.metadata().contains("__metadata_col");
  }

  public static List<String> columnNames(TableDefinition table) {
    List<String> names = new ArrayList<>();
    table.getColumns().forEach(column -> names.add(column.getName()));
    table.getPartitionColumns().forEach(column -> names.add(column.getName()));
    return names;
  }

  private static Column column(String name, DataType type, Metadata metadata) {
    String spelt =
        metadata.contains(RAW_TYPE) ? metadata.getString(RAW_TYPE) : type.catalogString();
    return new Column(
        name,
        spelt.indexOf(' ') < 0 ? spelt : COLLATION.matcher(spelt).replaceAll(""),
        metadata.contains("comment") ? Spelling.comment(metadata.getString("comment")) : null);
  }

  public @Nullable String location(@Nullable Object location) {
    if (location == null || location.toString().isEmpty()) {
      return null;
    }
    // A relative one lies under its database's, which only the metastore knows.
    String text = location.toString();
    return text.startsWith("/") || text.contains(":/") ? paths.qualified(location) : null;
  }

  /** Hive 4's metastore stores a plain managed table as an external one that owns its data. */
  private static TableType type(String name, Map<String, String> properties) {
    switch (name) {
      case "VIEW":
        return TableType.VIEW;
      case "MANAGED":
        return TableType.MANAGED;
      case "EXTERNAL":
        return Boolean.parseBoolean(properties.get("translated_to_external"))
                && Boolean.parseBoolean(properties.get("external.table.purge"))
            ? TableType.MANAGED
            : TableType.EXTERNAL;
      default:
        return TableType.OTHER;
    }
  }

  private static @Nullable String format(CatalogTable table, Map<String, String> properties) {
    String provider = Scala.findText(table, "provider");
    if (provider != null && !provider.equalsIgnoreCase("hive")) {
      return provider.toLowerCase(Locale.ROOT);
    }
    String storage =
        properties.getOrDefault("storage_handler", Scala.findText(table.storage(), "inputFormat"));
    return storage == null ? null : Spelling.format(storage);
  }
}
