package dev.wakeline.collector.lineage;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.DatasetId;

/** How one statement of a producer's last run made the target's columns. */
record Recipe(
    Producer producer,
    String runId,
    long time,
    boolean inPlace,
    Derivation<DatasetId> derivation) {}
