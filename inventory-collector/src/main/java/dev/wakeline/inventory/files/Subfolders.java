package dev.wakeline.inventory.files;

import java.util.regex.Pattern;

/** The folders that Hive makes inside a table or a partition. */
final class Subfolders {
  private static final Pattern UNION = Pattern.compile("HIVE_UNION_SUBDIR_\\d+");
  private static final Pattern DELTA =
      Pattern.compile("(delete_)?delta_\\d{7,}_\\d{7,}(_\\d+)?(_v\\d+)?");
  private static final Pattern BASE = Pattern.compile("base_-?\\d{7,}(_v\\d+)?");

  private Subfolders() {}

  static boolean isHives(Entry folder) {
    return isUnion(folder) || isDelta(folder) || isBase(folder);
  }

  /** Holds what one branch of a UNION ALL wrote. */
  static boolean isUnion(Entry folder) {
    return UNION.matcher(folder.name()).matches();
  }

  static boolean isDelta(Entry folder) {
    return DELTA.matcher(folder.name()).matches();
  }

  static boolean isBase(Entry folder) {
    return BASE.matcher(folder.name()).matches();
  }

  /** Only the compactor adds its transaction to a base's name. */
  static boolean isCompacted(Entry folder) {
    return isBase(folder) && folder.name().contains("_v");
  }
}
