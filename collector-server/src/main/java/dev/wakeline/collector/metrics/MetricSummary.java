package dev.wakeline.collector.metrics;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;

/** A metric in a list. */
public record MetricSummary(
    @JsonUnwrapped MetricText text,
    List<Column> columns,
    int version,
    String editedBy,
    Instant editedAt) {
  /** By its name today, or the last that it had. */
  public record Column(Urn urn, String column, PinnedColumn.State state) {
    public boolean gone() {
      return state != PinnedColumn.State.PRESENT;
    }
  }

  public boolean hasGoneColumn() {
    return columns.stream().anyMatch(Column::gone);
  }

  static MetricSummary of(Metric metric, Pins pins) {
    return new MetricSummary(
        metric.shownText(),
        pins.follow(metric).stream()
            .map(held -> new Column(held.name().urn(), held.name().column(), held.state()))
            .toList(),
        metric.version(),
        metric.editedBy(),
        metric.editedAt());
  }
}
