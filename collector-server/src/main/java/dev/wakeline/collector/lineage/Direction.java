package dev.wakeline.collector.lineage;

/** Which way a walk goes. */
public enum Direction {
  UP,
  DOWN,
  BOTH
}
