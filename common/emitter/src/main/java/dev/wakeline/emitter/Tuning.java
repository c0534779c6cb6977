package dev.wakeline.emitter;

/** The emitter's fixed budgets. Tests shrink them. */
final class Tuning {
  static final long LONG_LINGER_MILLIS = 700;

  long queueBytes = 16 << 20;
  long heartbeatMillis = 60_000;

  /** How often the off-switch is read. */
  long tickMillis = 1_000;

  /** How often the writer empties the queue. */
  long lingerMillis = 50;

  /** How often an idle sender looks for what other processes left. */
  long scanMillis = 5_000;

  long longestBackoffMillis = 10_000;
  int requestMillis = 30_000;

  /** Longer than a request, so that a live sender never loses its claim. */
  long claimMillis = 45_000;

  long exitWriteMillis = 5_000;

  /** With all else that happens at exit, a hanging collector must cost a host under two seconds. */
  long exitSendMillis = 1_200;
}
