package dev.wakeline.collector.identity;

import org.jspecify.annotations.Nullable;

/** A dataset's columns from some time on. {@code runId} is null if no hook saw the change. */
public record SchemaVersion(
    DatasetId dataset, int version, long time, long definition, @Nullable String runId) {}
