package dev.wakeline.collector.workflow;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One DAG that a flow had, until the next. An upload that leaves the DAG as it was is no version.
 *
 * @param number from 1, among those that Wakeline has seen
 * @param removed whether the flow was removed then, in which case the number is the last one's
 */
public record FlowVersion(
    int number,
    Instant since,
    @Nullable String changedBy,
    boolean removed,
    @Nullable Long dag,
    @Nullable Long dagBefore) {}
