package dev.wakeline.scheduler.sending;

import dev.wakeline.events.FlowNode;
import java.io.IOException;
import java.io.InputStream;

/** What one row or answer, and one flow, may hold. */
public final class Limits {
  public static final int MAX_BYTES = 16 << 20;
  public static final int MAX_DEPTH = 32;

  private static final int MAX_NODES = 10_000;

  /** With three bytes to a character, the nodes still leave room in an event. */
  private static final int MAX_NAME_CHARS = 1_500_000;

  private int nodes;
  private long chars;

  public static byte[] read(InputStream content) throws IOException, Unreadable {
    byte[] bytes = content.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw tooLarge();
    }
    return bytes;
  }

  public static Unreadable tooLarge() {
    return new Unreadable("it is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
  }

  /** Counts one more node of a flow, and returns it. */
  public FlowNode admit(FlowNode node) throws Unreadable {
    chars +=
        2L * node.getPath().length()
            + node.getType().length()
            + node.getSubFlow().orElse("").length();
    chars += node.getDependsOn().stream().mapToLong(String::length).sum();
    if (++nodes > MAX_NODES) {
      throw new Unreadable("it has more than the limit of " + MAX_NODES + " jobs");
    } else if (chars > MAX_NAME_CHARS) {
      throw new Unreadable(
          "its names and dependencies pass the limit of " + MAX_NAME_CHARS + " characters");
    }
    return node;
  }
}
