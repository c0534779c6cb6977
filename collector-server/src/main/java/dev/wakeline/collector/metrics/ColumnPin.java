package dev.wakeline.collector.metrics;

import dev.wakeline.collector.identity.Urn;

/**
 * A column under the names that it had when someone chose it.
 *
 * @param time at which the URN meant its table
 * @param anchor the time of the schema in which it had that name
 */
public record ColumnPin(Urn urn, long time, String column, long anchor) {
  ColumnName name() {
    return new ColumnName(urn, column);
  }
}
