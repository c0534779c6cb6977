package dev.wakeline.inventory.files.footers;

import java.io.IOException;
import java.util.Arrays;

/** The end of a file. One read is enough for nearly every footer. */
final class Tail {
  private static final int FIRST_GUESS = 16 << 10;

  private final Contents file;
  private final byte[] last;

  Tail(Contents file) throws IOException {
    int count = (int) Math.min(FIRST_GUESS, file.length());
    this.file = file;
    this.last = file.read(file.length() - count, count);
  }

  /** The bytes that end {@code after} bytes before the file does. */
  byte[] bytes(long count, int after) throws IOException, BadFooter {
    if (count < 0 || count > file.length() - after) {
      throw BadFooter.missing();
    } else if (count > Footer.MAX_BYTES) {
      throw BadFooter.tooLarge();
    }
    int end = last.length - after;
    return count <= end
        ? Arrays.copyOfRange(last, end - (int) count, end)
        : file.read(file.length() - after - count, (int) count);
  }
}
