package dev.wakeline.scheduler.sending;

/** One flow, schedule or execution cannot be read. The message says why, and quotes none of it. */
public final class Unreadable extends Exception {
  private static final long serialVersionUID = 1;

  public Unreadable(String why) {
    super(why);
  }
}
