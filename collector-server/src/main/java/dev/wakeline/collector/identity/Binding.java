package dev.wakeline.collector.identity;

/** From {@code since} until the name's next binding, the name means this dataset. */
record Binding(Urn name, long since, DatasetId dataset) {}
