package dev.wakeline.collector.metrics;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** A metric, with what the catalog knows today of each column that holds it. */
public record MetricView(
    @JsonUnwrapped MetricText text,
    List<HoldingColumn> columns,
    int version,
    boolean removed,
    String editedBy,
    Instant editedAt) {
  public static MetricView of(Metric metric, Sql sql, Clock clock) {
    return new MetricView(
        metric.shownText(),
        new HoldingColumns(sql, clock).describe(new Pins(sql).follow(metric)),
        metric.version(),
        metric.removed(),
        metric.editedBy(),
        metric.editedAt());
  }
}
