package org.apache.hadoop.hive.conf;

/** Stands in for Hive's configuration, of which the grammar reads two defaults. */
public final class HiveConf {
  private HiveConf() {}

  /** The grammar fixes these names. */
  public enum ConfVars {
    HIVE_QUOTEDID_SUPPORT,
    HIVE_DEFAULT_NULLS_LAST;

    public final String defaultStrVal = "column";
    public final boolean defaultBoolVal = true;
  }
}
