package dev.wakeline.inventory.files;

import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** A folder of the allow-list is out of reach, which says nothing of what is in it. */
final class Outage extends IOException {
  private static final long serialVersionUID = 1L;

  Outage(Path root, Exception cause) {
    super("Cannot read " + root + ": " + cause.getMessage(), cause);
  }
}
