package dev.wakeline.collector.sizes;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All of a dataset's parts together, from a time on. A figure is null unless each part has it.
 *
 * @param rows those in its files, whether or not the metastore has each folder as a partition
 */
public record Totals(
    Instant since, @Nullable Long bytes, @Nullable Long files, @Nullable Long rows, int parts) {
  boolean saysTheSameAs(Totals other) {
    return equals(new Totals(since, other.bytes, other.files, other.rows, other.parts));
  }
}
