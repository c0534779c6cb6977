package dev.wakeline.polling;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a poll could not read. It goes on with the rest, and fails at its end. */
public final class Troubles {
  private static final int TOLD = 3;

  private final List<String> first = new ArrayList<>();
  private long count;

  public void add(String trouble) {
    if (count++ < TOLD) {
      first.add(trouble.endsWith(".") ? trouble : trouble + ".");
    }
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public void throwIfAny() throws IOException {
    if (count > 0) {
      throw new IOException(
          String.join(" ", first)
              + (count > TOLD ? " There are " + (count - TOLD) + " more such failures." : "")
              + " The next poll tries again.");
    }
  }
}
