package dev.wakeline.spark.query;

import dev.wakeline.spark.run.SourceColumn;
import org.jspecify.annotations.Nullable;

/** Where in a plan a column's values begin: at an input's column, or where they are computed. */
final class Original {
  final Way way;

  /** Null if they are computed. */
  final @Nullable SourceColumn column;

  Original(Way way, @Nullable SourceColumn column) {
    this.way = way;
    this.column = column;
  }
}
