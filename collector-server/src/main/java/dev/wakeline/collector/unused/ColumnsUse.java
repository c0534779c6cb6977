package dev.wakeline.collector.unused;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a table's columns are selected, filtered, joined, grouped or sorted on.
 *
 * @param reads each declared script or report counts as one
 * @param doubt why a column that no read took is unknown; null if it is unused
 */
public record ColumnsUse(
    long reads, long readsWithoutDetail, @Nullable String doubt, List<Column> items) {
  /** {@code lastReadAt} is null if no run took it in the window. */
  public record Column(
      String name,
      String type,
      boolean partition,
      Verdict verdict,
      long reads,
      @Nullable Instant lastReadAt) {}

  public List<Column> leastUsedFirst() {
    return items.stream()
        .sorted(Comparator.comparing(Column::verdict).thenComparingLong(Column::reads))
        .toList();
  }
}
