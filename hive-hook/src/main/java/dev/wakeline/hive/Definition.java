package dev.wakeline.hive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a table's definition. It holds the columns that the metastore stores: asking Hive for
 * them can start a SerDe, which may read files.
 */
final class Definition {
  /** Mirrors the events' TableType, which would load Avro on the query's thread. */
  enum Type {
    MANAGED,
    EXTERNAL,
    VIEW,
    MATERIALIZED_VIEW,
    OTHER
  }

  static final class Field {
    final String name;
    final String type;
    final @Nullable String comment;

    Field(FieldSchema column) {
      name = column.getName();
      type = column.getType();
      comment = column.getComment();
    }
  }

  private static final int BYTES_PER_COLUMN = 150;

  final Type type;
  final List<Field> columns;
  final List<Field> partitionColumns;
  final @Nullable String comment;
  final @Nullable String owner;
  final @Nullable String location;

  /** The class of the storage handler or, without one, of the input format. */
  final @Nullable String storage;

  final @Nullable String viewText;

  Definition(Table table, Configuration conf) {
    this(table, Names.location(table.getSd().getLocation(), conf));
  }

  Definition(Table table, @Nullable String location) {
    Map<String, String> parameters =
        table.getParameters() == null ? Collections.emptyMap() : table.getParameters();
    StorageDescriptor stored = table.getSd();
    type = type(table.getTableType(), parameters);
    columns = copy(stored.getCols());
    partitionColumns = copy(table.getPartitionKeys());
    comment = parameters.get("comment");
    owner = table.getOwner();
    boolean hasData = type != Type.VIEW;
    this.location = hasData ? location : null;
    storage = hasData ? parameters.getOrDefault("storage_handler", stored.getInputFormat()) : null;
    viewText = table.getViewExpandedText();
  }

  long estimatedBytes() {
    return (long) BYTES_PER_COLUMN * (columns.size() + partitionColumns.size() + 4)
        + (viewText == null ? 0 : 2L * viewText.length());
  }

  private static Type type(@Nullable String tableType, Map<String, String> parameters) {
    if ("VIRTUAL_VIEW".equals(tableType)) {
      return Type.VIEW;
    }
    if ("MATERIALIZED_VIEW".equals(tableType)) {
      return Type.MATERIALIZED_VIEW;
    }
    if (!"MANAGED_TABLE".equals(tableType) && !"EXTERNAL_TABLE".equals(tableType)) {
      return Type.OTHER;
    }
    // Hive 4's metastore stores a plain managed table as an external one that owns its data.
    boolean translated =
        isSet(parameters, "TRANSLATED_TO_EXTERNAL") && isSet(parameters, "external.table.purge");
    return isSet(parameters, "EXTERNAL") && !translated ? Type.EXTERNAL : Type.MANAGED;
  }

  private static boolean isSet(Map<String, String> parameters, String name) {
    return Boolean.parseBoolean(parameters.get(name));
  }

  private static List<Field> copy(@Nullable List<FieldSchema> columns) {
    if (columns == null) {
      return new ArrayList<>();
    }
    List<Field> copies = new ArrayList<>(columns.size());
    for (FieldSchema column : columns) {
      copies.add(new Field(column));
    }
    return copies;
  }
}
