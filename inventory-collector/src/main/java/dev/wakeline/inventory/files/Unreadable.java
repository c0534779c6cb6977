package dev.wakeline.inventory.files;

import dev.wakeline.emitter.Redaction;

/** One file or folder cannot be read, though its file system answers. The rest go on. */
final class Unreadable extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int MAX_CHARS = 300;

  private final String reason;

  Unreadable(String reason) {
    String line = Redaction.message(reason.lines().findFirst().orElse(""));
    this.reason = line.length() > MAX_CHARS ? line.substring(0, MAX_CHARS) + "…" : line;
  }

  /** Redacted, and in words that follow "Unknown: ". */
  String reason() {
    return reason;
  }
}
