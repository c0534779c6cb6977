package dev.wakeline.inventory.rate;

import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.util.concurrent.TimeUnit;

/** Spaces a source's requests evenly. Time spent idle is not saved up for a burst. */
public final class Rate {
  private static final double LEAST = 0.001;

  private final long nanosApart;
  private long next = System.nanoTime();

  public Rate(double perSecond) {
    this.nanosApart = (long) (TimeUnit.SECONDS.toNanos(1) / perSecond);
  }

  /** The source must have a default for the option. */
  public static Rate of(SourceSettings settings) {
    String given = settings.option(SourceOption.RATE).orElseThrow().strip();
    if (!given.matches("[0-9]{1,7}(\\.[0-9]{1,3})?") || Double.parseDouble(given) < LEAST) {
      throw new IllegalArgumentException(
          "rate is \"" + given + "\". Give a number of requests a second, such as 20 or 0.5.");
    }
    return new Rate(Double.parseDouble(given));
  }

  /** Returns when the next request may start. Several threads may share one rate. */
  public void await() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    TimeUnit.NANOSECONDS.sleep(reserve());
  }

  private synchronized long reserve() {
    long now = System.nanoTime();
    long wait = Math.max(0, next - now);
    next = now + wait + nanosApart;
    return wait;
  }
}
