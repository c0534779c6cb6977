package dev.wakeline.emitter.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a table's definition, made on the host's thread. It holds only what the metastore
 * stores: asking Hive for the columns can start a SerDe, which may read files.
 */
public final class Definition {
  /** Mirrors the events' TableType, which would load Avro on the host's thread. */
  public enum Type {
    MANAGED,
    EXTERNAL,
    VIEW,
    MATERIALIZED_VIEW,
    OTHER
  }

  private static final int BYTES_PER_COLUMN = 150;

  public final Type type;
  public final @Nullable String viewText;
  final List<FieldSchema> columns;
  final List<FieldSchema> partitionColumns;
  final @Nullable String comment;
  final @Nullable String owner;
  final @Nullable String location;

  /** A format's name, or the class of the storage handler or, without one, of the input format. */
  final @Nullable String storage;

  final @Nullable Layout layout;

  /** Where the stored columns are not the true ones. */
  final @Nullable OwnSchema ownSchema;

  public Definition(Table table, Configuration conf) {
    this(table, Locations.ofTable(table, conf));
  }

  public Definition(Table table, @Nullable String location) {
    Map<String, String> parameters = TableProperties.of(table);
    StorageDescriptor stored = table.isSetSd() ? table.getSd() : new StorageDescriptor();
    type = type(table, parameters);
    columns = copy(stored.getCols());
    partitionColumns = copy(table.getPartitionKeys());
    comment = parameters.get("comment");
    owner = table.getOwner();
    this.location = type == Type.VIEW ? null : location;
    storage = type == Type.VIEW ? null : storage(table, stored, parameters);
    layout = type == Type.VIEW ? null : Layout.of(table);
    // The metastore gives the text back for nothing else, whatever a client has sent.
    boolean hasQuery = type == Type.VIEW || type == Type.MATERIALIZED_VIEW;
    viewText = hasQuery && !TableProperties.isTrinoView(table) ? table.getViewExpandedText() : null;
    ownSchema = OwnSchema.of(table, columns);
  }

  public long estimatedBytes() {
    return (long) BYTES_PER_COLUMN * (columns.size() + partitionColumns.size() + 4)
        + (viewText == null ? 0 : 2L * viewText.length())
        + (ownSchema == null ? 0 : ownSchema.estimatedBytes());
  }

  public boolean isLaidOutLike(Definition other) {
    return Objects.equals(layout, other.layout);
  }

  /** Their layouts aside. Copies that differ in their spelling may still give equal records. */
  public boolean isSpeltLike(Definition other) {
    return type == other.type
        && columns.equals(other.columns)
        && partitionColumns.equals(other.partitionColumns)
        && Objects.equals(comment, other.comment)
        && Objects.equals(owner, other.owner)
        && Objects.equals(location, other.location)
        && Objects.equals(storage, other.storage)
        && Objects.equals(viewText, other.viewText)
        && Objects.equals(ownSchema, other.ownSchema);
  }

  private static Type type(Table table, Map<String, String> parameters) {
    // A client may leave the type out, and the metastore then works it out on each read.
    String unstated = table.isSetViewOriginalText() ? "VIRTUAL_VIEW" : "MANAGED_TABLE";
    switch (table.isSetTableType() ? table.getTableType() : unstated) {
      case "VIRTUAL_VIEW":
        return Type.VIEW;
      case "MATERIALIZED_VIEW":
        return Type.MATERIALIZED_VIEW;
      case "MANAGED_TABLE":
      case "EXTERNAL_TABLE":
        // Hive 4's metastore stores a plain managed table as an external one that owns its data.
        boolean translated =
            isSet(parameters, "TRANSLATED_TO_EXTERNAL")
                && isSet(parameters, "external.table.purge");
        return isSet(parameters, "EXTERNAL") && !translated ? Type.EXTERNAL : Type.MANAGED;
      default:
        return Type.OTHER;
    }
  }

  private static @Nullable String storage(
      Table table, StorageDescriptor stored, Map<String, String> parameters) {
    String provider = TableProperties.sparkProvider(table);
    if (provider != null) {
      return provider;
    }
    return "iceberg".equalsIgnoreCase(parameters.get("table_type"))
        ? "iceberg"
        : parameters.getOrDefault("storage_handler", stored.getInputFormat());
  }

  private static boolean isSet(Map<String, String> parameters, String name) {
    return Boolean.parseBoolean(parameters.get(name));
  }

  private static List<FieldSchema> copy(@Nullable List<FieldSchema> columns) {
    if (columns == null) {
      return new ArrayList<>();
    }
    List<FieldSchema> copies = new ArrayList<>(columns.size());
    for (FieldSchema column : columns) {
      copies.add(new FieldSchema(column));
    }
    return copies;
  }
}
