package dev.wakeline.collector.findings;

import dev.wakeline.collector.identity.DatasetId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * That sampling found a class in a column, with the counts of the latest sample that did.
 *
 * @param column in lower case
 * @param sampled the rows that were read
 * @param matched those with a value of the class
 * @param filled those that are not null, blank, a placeholder or masked
 * @param distinct the different values of the class
 * @param embedded the matched rows in which it is only a part of the value, as in a remark or JSON
 * @param missedAt when the latest sample was taken, if that no longer shows the class. The finding
 *     stands, since a mask on the sampler's own account looks just the same
 */
public record Finding(
    DatasetId dataset,
    String column,
    String dataClass,
    long sampled,
    long matched,
    Instant at,
    long filled,
    long distinct,
    long embedded,
    Instant firstAt,
    @Nullable Instant missedAt) {}
