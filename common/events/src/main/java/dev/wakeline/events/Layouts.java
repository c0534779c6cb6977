package dev.wakeline.events;

import org.jspecify.annotations.Nullable;

/** A table's {@link FileLayout} travels with its definition, and is no part of its schema. */
public final class Layouts {
  private Layouts() {}

  /** Whether both are known, and differ in their layouts at most. */
  public static boolean equalWithout(
      @Nullable TableDefinition one, @Nullable TableDefinition other) {
    return one != null && other != null && bare(one).equals(bare(other));
  }

  private static TableDefinition bare(TableDefinition table) {
    return new TableDefinition(
        table.getType(),
        table.getColumns(),
        table.getPartitionColumns(),
        table.getComment().orElse(null),
        table.getOwner().orElse(null),
        table.getLocation().orElse(null),
        table.getFormat().orElse(null),
        table.getViewText().orElse(null),
        /* layout= */ null);
  }
}
