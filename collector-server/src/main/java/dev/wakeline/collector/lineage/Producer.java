package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;

/** A job together with one of its targets. Edges are worked out for each producer by itself. */
record Producer(DatasetId target, Job job) {}
