package dev.wakeline.collector.declarations;

import org.jspecify.annotations.Nullable;

/**
 * What was declared under one name from a time on. {@code declaration} is null for a withdrawal.
 */
public record Version(String name, long time, @Nullable Declaration declaration) {}
