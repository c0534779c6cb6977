package dev.wakeline.collector.search;

/** Things that are ranked against one another. A metric has no reads to compete with a table's. */
enum Shelf {
  DATASETS,
  METRICS,
  MODELS,
  JOBS,
  DOMAINS
}
