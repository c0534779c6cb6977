package dev.wakeline.collector.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.HexFormat;

/** Keys made from content, so that they are the same in whatever order events arrive. */
public final class Keys {
  private Keys() {}

  public static long of(String... parts) {
    Hasher hasher = Hashing.sha256().newHasher();
    for (String part : parts) {
      hasher.putInt(part.length()).putString(part, UTF_8);
    }
    return hasher.hash().asLong();
  }

  public static String hex(long key) {
    return HexFormat.of().toHexDigits(key);
  }
}
