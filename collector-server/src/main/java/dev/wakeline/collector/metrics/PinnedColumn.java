package dev.wakeline.collector.metrics;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import org.jspecify.annotations.Nullable;

/**
 * What a pin means today.
 *
 * @param name its present one, or the last that it had
 * @param dataset null if the catalog does not know the table
 * @param field null if it is gone, or no source has told its table's schema
 */
public record PinnedColumn(
    ColumnPin pin,
    ColumnName name,
    State state,
    @Nullable Dataset dataset,
    Definition.@Nullable Field field) {
  /** Whether the column is still there. */
  public enum State {
    PRESENT,
    COLUMN_GONE,
    TABLE_DROPPED,
    /** As during a rebuild, or once a table that was only declared is withdrawn. */
    TABLE_UNKNOWN;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  boolean isIn(DatasetId table) {
    return dataset != null && dataset.id().equals(table);
  }
}
