package dev.wakeline.inventory.sync;

import dev.wakeline.emitter.Redaction;
import java.io.IOException;

/** The site answers, but not about one shelf or table. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;
  private static final int MAX_CHARS = 300;

  public Refusal(String why) {
    super(line(why));
  }

  private static String line(String why) {
    String line = Redaction.message(why).replaceAll("[\\p{Cc}\\s]+", " ").strip();
    return line.length() > MAX_CHARS ? line.substring(0, MAX_CHARS) + "…" : line;
  }
}
