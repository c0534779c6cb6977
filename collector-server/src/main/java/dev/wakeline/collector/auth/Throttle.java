package dev.wakeline.collector.auth;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.net.InetAddresses;
import dev.wakeline.collector.http.Problem;
import io.javalin.http.HttpStatus;
import java.net.Inet6Address;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * Limits the guessing of passwords. A browser that has signed in under a name before has tries of
 * its own, which no stranger can use up.
 */
final class Throttle {
  private static final Duration WINDOW = Duration.ofMinutes(5);
  private static final int OF_ONE_GUESSER = 5;
  private static final int AT_ONE_NAME = 20;
  private static final int FROM_ONE_ADDRESS = 30;
  private static final int MAX_WAITING = 8;
  private static final int MAX_COUNTS = 100_000;

  private record Limit(String key, int tries) {}

  private record Count(Instant since, int tries) {}

  private final Clock clock;
  private final Cache<Limit, Count> counts =
      CacheBuilder.newBuilder().maximumSize(MAX_COUNTS).build();
  private final Semaphore strangers = new Semaphore(MAX_WAITING);
  private final Semaphore known = new Semaphore(MAX_WAITING);

  Throttle(Clock clock) {
    this.clock = clock;
  }

  /** A try counts from its start, so that guesses cannot be made side by side. */
  synchronized Try begin(UserName name, String address, boolean knownBrowser) {
    String who = Secrets.hash(name.key());
    String where = networkOf(address);
    List<Limit> limits =
        knownBrowser
            ? List.of(new Limit("browser " + who, OF_ONE_GUESSER))
            : List.of(
                new Limit(who + " " + where, OF_ONE_GUESSER),
                new Limit(who, AT_ONE_NAME),
                new Limit(where, FROM_ONE_ADDRESS));
    if (limits.stream().anyMatch(limit -> countOf(limit).tries() >= limit.tries())) {
      throw new Problem(
          HttpStatus.TOO_MANY_REQUESTS, "Too many tries have failed. Try again in five minutes.");
    }
    Semaphore queue = knownBrowser ? known : strangers;
    if (!queue.tryAcquire()) {
      throw new Problem(
          HttpStatus.TOO_MANY_REQUESTS, "Many are signing in just now. Try again in a moment.");
    }
    limits.forEach(limit -> add(limit, 1));
    return new Try(limits, queue);
  }

  /** It has failed, unless it is said to have succeeded. */
  final class Try implements AutoCloseable {
    private final List<Limit> limits;
    private final Semaphore queue;

    private Try(List<Limit> limits, Semaphore queue) {
      this.limits = limits;
      this.queue = queue;
    }

    /** Signing in to one account does not pay for guesses at others. */
    void succeeded() {
      synchronized (Throttle.this) {
        limits.forEach(limit -> add(limit, -1));
        counts.invalidate(limits.get(0));
      }
    }

    @Override
    public void close() {
      queue.release();
    }
  }

  private void add(Limit limit, int tries) {
    Count count = countOf(limit);
    counts.put(limit, new Count(count.since(), Math.max(0, count.tries() + tries)));
  }

  private Count countOf(Limit limit) {
    Instant now = clock.instant();
    Count count = counts.getIfPresent(limit);
    return count != null && now.isBefore(count.since().plus(WINDOW)) ? count : new Count(now, 0);
  }

  /** One machine may use any address of its IPv6 network. */
  private static String networkOf(String address) {
    return InetAddresses.isInetAddress(address)
            && InetAddresses.forString(address) instanceof Inet6Address six
        ? HexFormat.of().formatHex(six.getAddress(), 0, 8)
        : address;
  }
}
