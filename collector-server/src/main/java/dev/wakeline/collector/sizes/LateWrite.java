package dev.wakeline.collector.sizes;

import dev.wakeline.collector.identity.DatasetId;
import java.time.Instant;

/**
 * When a partition was last written. With an empty name it is all of the dataset, or some of it.
 */
public record LateWrite(DatasetId dataset, String partition, Instant at) {}
