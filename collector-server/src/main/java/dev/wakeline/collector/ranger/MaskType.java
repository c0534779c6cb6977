package dev.wakeline.collector.ranger;

/** The ways in which Ranger's Hive service hides a value, under Ranger's own names. */
public enum MaskType {
  MASK,
  MASK_SHOW_LAST_4,
  MASK_SHOW_FIRST_4,
  MASK_HASH,
  MASK_NULL,
  MASK_DATE_SHOW_YEAR;

  /** Ranger's name for showing a value as it is. */
  static final String NONE = "MASK_NONE";
}
