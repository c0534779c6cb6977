package dev.wakeline.spark.run;

import org.jspecify.annotations.Nullable;

/** Arithmetic on counts that may be unknown. */
public final class Counts {
  private Counts() {}

  public static @Nullable Long sum(@Nullable Long one, @Nullable Long other) {
    return one == null || other == null ? null : Long.valueOf(one + other);
  }
}
