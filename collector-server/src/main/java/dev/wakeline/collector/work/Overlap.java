package dev.wakeline.collector.work;

/** Whether two slices have data in common. The surer is the greater. */
public enum Overlap {
  NO,
  MAYBE,
  YES
}
