package dev.wakeline.inventory.files.footers;

import java.io.IOException;

/** An open file. */
public interface Contents {
  long length();

  /** Exactly that many bytes. */
  byte[] read(long offset, int count) throws IOException;
}
