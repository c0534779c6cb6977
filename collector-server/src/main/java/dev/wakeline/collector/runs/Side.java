package dev.wakeline.collector.runs;

/** Whether a run read a dataset, or wrote or changed it. */
public enum Side {
  INPUT,
  OUTPUT
}
