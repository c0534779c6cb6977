package dev.wakeline.collector.sizes;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;

/**
 * A measured dataset as something that takes up room.
 *
 * @param location its last
 * @param there when it was measured and had that location
 * @param until when it was dropped, if it was
 * @param bytes as last measured
 */
public record Holding(
    DatasetId dataset,
    Urn urn,
    int incarnation,
    Urn location,
    Range<Long> there,
    long until,
    long bytes) {
  public boolean dropped() {
    return until != Times.FOREVER;
  }
}
