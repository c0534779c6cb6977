package dev.wakeline.collector.growth;

import com.google.common.math.LongMath;
import org.jspecify.annotations.Nullable;

/**
 * What measuring found in some parts of a table. A sum is null if any of its terms is.
 *
 * @param at when the last of them was measured
 */
record Found(@Nullable Long rows, @Nullable Long bytes, @Nullable Long modifiedAt, long at) {
  Found and(Found other) {
    return new Found(
        sum(rows, other.rows),
        sum(bytes, other.bytes),
        modifiedAt == null || other.modifiedAt == null
            ? null
            : Long.valueOf(Math.max(modifiedAt, other.modifiedAt)),
        Math.max(at, other.at));
  }

  /** The last moment at which it may have changed. */
  long changedBy() {
    return modifiedAt == null ? at : modifiedAt;
  }

  static @Nullable Long sum(@Nullable Long one, @Nullable Long other) {
    return one == null || other == null ? null : LongMath.saturatedAdd(one, other);
  }
}
