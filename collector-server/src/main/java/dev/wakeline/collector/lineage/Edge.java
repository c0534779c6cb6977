package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;
import org.jspecify.annotations.Nullable;

/**
 * One job's edge from a source to its target.
 *
 * @param droppedAt when the first of its two ends was dropped
 */
record Edge(
    Producer producer,
    DatasetId source,
    EdgeState state,
    long firstSeen,
    long lastSeen,
    String lastRunId,
    @Nullable Long droppedAt) {

  DatasetId target() {
    return producer.target();
  }

  DatasetId farEnd(Direction direction) {
    return direction == Direction.UP ? source : target();
  }

  boolean isDroppedBy(long time) {
    return droppedAt != null && droppedAt <= time;
  }

  Edge endedByDropAt(@Nullable Long time) {
    return new Edge(producer, source, EdgeState.ENDED, firstSeen, lastSeen, lastRunId, time);
  }
}
