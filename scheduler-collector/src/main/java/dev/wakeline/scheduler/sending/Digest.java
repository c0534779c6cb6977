package dev.wakeline.scheduler.sending;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Arrays;

/** Stands in the checkpoint for something that was sent. */
public final class Digest {
  private Digest() {}

  /** Takes values whose text tells all about them: records, strings, and lists of those. */
  public static String of(Object... values) {
    return Long.toString(
        Hashing.sha256().hashString(Arrays.toString(values), UTF_8).asLong() >>> 1,
        Character.MAX_RADIX);
  }
}
