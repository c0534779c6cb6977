package dev.wakeline.collector.sizes;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A table or folder as it was last measured. A figure that is not known is null.
 *
 * @param bytes of all its files, before replication
 * @param rows what a query of all of it would count
 * @param rowsUnknown why those are null
 * @param partitions those of its folders that are partitions; null if it has no partition columns
 * @param strayFolders those that look like partitions, hold data, and are none in the metastore
 * @param outdated whether it is known to have changed since
 * @param failure why the last attempt to measure it failed
 */
public record TableSize(
    @Nullable Long bytes,
    @Nullable Long files,
    @Nullable Long rows,
    @Nullable String rowsUnknown,
    @Nullable Integer partitions,
    int strayFolders,
    @Nullable Instant modifiedAt,
    @Nullable Instant measuredAt,
    boolean outdated,
    @Nullable String failure) {}
