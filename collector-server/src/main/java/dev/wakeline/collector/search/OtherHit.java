package dev.wakeline.collector.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A domain, metric, model or job that was found.
 *
 * @param description its start, as plain text
 * @param dropped true for a job that its scheduler no longer has
 */
public record OtherHit(
    Kind kind,
    String name,
    @Nullable String description,
    @Nullable String owner,
    boolean dropped,
    List<Reason> reasons) {}
