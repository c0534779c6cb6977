package dev.wakeline.inventory.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;

/** What was last sent of one table, as digests. Until it is first read, it has none. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
final class Known {
  public String stamp = SiteReader.NO_STAMP;
  public String definition = "";
  public String partitionNames = "";
  public String partitions = "";

  /** Why it could not be read, or not all of it. */
  public String unread = "";

  boolean isWaiting() {
    return definition.isEmpty() && unread.isEmpty();
  }

  static String digest(String text) {
    return text.isEmpty() ? "" : digest(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  static String digest(ByteBuffer bytes) {
    return Long.toUnsignedString(
        Hashing.sha256().newHasher().putBytes(bytes.duplicate()).hash().asLong(),
        Character.MAX_RADIX);
  }
}
