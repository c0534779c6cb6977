package dev.wakeline.collector.metrics;

import java.time.Instant;
import java.util.List;

/**
 * One version of a business figure, as people defined it.
 *
 * @param id stays the same when it is renamed
 * @param version counts its edits from 1
 */
public record Metric(
    long id,
    int version,
    MetricText text,
    List<ColumnPin> columns,
    boolean removed,
    String editedBy,
    Instant editedAt) {
  public String name() {
    return text.name();
  }
}
