package dev.wakeline.collector.accounting;

import dev.wakeline.collector.cost.Cost;
import org.jspecify.annotations.Nullable;

/**
 * What some runs cost together.
 *
 * @param cost null if none of them was metered
 * @param partial whether some were not, so that the cost is the least that it can be
 */
public record Spending(@Nullable Cost cost, boolean partial) {}
