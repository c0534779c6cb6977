package dev.wakeline.collector.store;

import java.time.Instant;

/**
 * A report, as the catalog stood at some time.
 *
 * @param current false if the catalog has changed since, and a newer one is being made
 */
public record Kept<V>(V value, Instant workedOutAt, boolean current) {}
