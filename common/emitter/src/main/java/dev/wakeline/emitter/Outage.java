package dev.wakeline.emitter;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A trouble that lasts: one warning when it begins, and one note when it ends. */
final class Outage {
  private static final Logger LOG = LoggerFactory.getLogger(Emitter.class);

  private final String recovery;
  private final AtomicBoolean ongoing = new AtomicBoolean();

  Outage(String recovery) {
    this.recovery = recovery;
  }

  /** A trouble that has no end, and so is logged once. */
  static Outage loggedOnce() {
    return new Outage("");
  }

  void begin(String warning) {
    if (ongoing.compareAndSet(false, true)) {
      LOG.warn(warning);
    }
  }

  void end() {
    if (ongoing.compareAndSet(true, false)) {
      LOG.info(recovery);
    }
  }
}
