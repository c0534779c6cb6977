package dev.wakeline.polling.http;

import java.io.IOException;

/** One address gave no usable answer, and another may. The message goes on from the address. */
public final class Unavailable extends IOException {
  private static final long serialVersionUID = 1;

  public Unavailable(String why) {
    super(why);
  }
}
