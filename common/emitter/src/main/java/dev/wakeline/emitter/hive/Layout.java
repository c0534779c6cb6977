package dev.wakeline.emitter.hive;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/** A copy of what says how rows lie in a table's files. */
final class Layout {
  /** Any other property may hold a secret. */
  private static final String[] ALLOWED = {
    "field.delim",
    "serialization.format",
    "escape.delim",
    "serialization.null.format",
    "serialization.encoding",
    "serialization.last.column.takes.rest",
    "skip.header.line.count",
    "skip.footer.line.count",
    "orc.compress",
    "transactional"
  };

  final String serDe;
  final Map<String, String> properties = new TreeMap<>();
  final boolean bucketed;

  private Layout(Table table, String serDe) {
    this.serDe = serDe;
    for (String name : ALLOWED) {
      String value = TableProperties.forSerDe(table, name);
      if (value != null) {
        properties.put(name, value);
      }
    }
    bucketed = table.getSd().getBucketColsSize() > 0;
  }

  /** Null if the table names no SerDe, as one that is only planned. */
  static @Nullable Layout of(Table table) {
    String serDe = TableProperties.serDe(table).getSerializationLib();
    return serDe == null ? null : new Layout(table, serDe);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Layout
        && serDe.equals(((Layout) other).serDe)
        && properties.equals(((Layout) other).properties)
        && bucketed == ((Layout) other).bucketed;
  }

  @Override
  public int hashCode() {
    return Objects.hash(serDe, properties, bucketed);
  }
}
