package dev.wakeline.collector.identity;

import org.jspecify.annotations.Nullable;

/**
 * What a report of the inventory adds. It found a state, and saw nobody bring that about.
 *
 * @param corrects whether nothing comparable had been read before, so that a difference from the
 *     catalog is no news of a change
 * @param createdAt by the site's own word
 * @param notBefore the table was still as before at this time; null if none is known
 * @param withPartitions whether all of the table's partitions were read
 */
public record Finding(
    boolean corrects, @Nullable Long createdAt, @Nullable Long notBefore, boolean withPartitions) {}
