package dev.wakeline.collector.store;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The last results of a report that must look at the whole catalog. One is renewed in the
 * background when it is asked for and is not current, and never otherwise.
 *
 * @param <K> what was asked
 * @param <V> shared between requests, so it must not change, nor hold on to its transaction
 */
public final class KeptReports<K, V> {
  /** Time alone changes a report, and so may another process on the same file. */
  private static final Duration CURRENT_FOR = Duration.ofMinutes(1);

  private record Result<V>(V value, Instant at, long changes) {}

  private final Database database;
  private final Clock clock;
  private final Predicate<Sql> isSmall;
  private final Executor background;
  private final int variants;
  private final Cache<K, Result<V>> results;
  private final Cache<K, Throwable> failures;
  private final Set<K> underWay = new HashSet<>();

  KeptReports(
      Database database, Clock clock, Predicate<Sql> isSmall, Executor background, int variants) {
    this.database = database;
    this.clock = clock;
    this.isSmall = isSmall;
    this.background = background;
    this.variants = variants;
    this.results =
        CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(variants).softValues().build();
    this.failures = CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(variants).build();
  }

  /**
   * Empty while the first result is being made. If the last try failed, this call fails, and the
   * next tries again.
   *
   * @param work may be run after the request has ended, so it must not use the request
   */
  public Optional<Kept<V>> get(K key, Sql sql, Function<Sql, V> work) {
    return isSmall.test(sql)
        ? Optional.of(new Kept<>(work.apply(sql), clock.instant(), true))
        : lastOf(key, work);
  }

  private synchronized Optional<Kept<V>> lastOf(K key, Function<Sql, V> work) {
    Throwable failure = failures.asMap().remove(key);
    if (failure != null) {
      throw new IllegalStateException("The report could not be worked out.", failure);
    }
    Optional<Kept<V>> last =
        Optional.ofNullable(results.getIfPresent(key))
            .map(result -> new Kept<>(result.value(), result.at(), isCurrent(result)));
    // Of new variants only so many may wait. The others' pages ask again.
    boolean wanted = last.map(kept -> !kept.current()).orElse(underWay.size() < variants);
    if (wanted && underWay.add(key)) {
      background.execute(() -> renew(key, work));
    }
    return last;
  }

  private boolean isCurrent(Result<V> result) {
    return result.changes() == database.changes()
        && Duration.between(result.at(), clock.instant()).abs().compareTo(CURRENT_FOR) < 0;
  }

  private void renew(K key, Function<Sql, V> work) {
    // Before the snapshot is taken, so that a write in between counts as missing.
    long changes = database.changes();
    Instant now = clock.instant();
    try {
      results.put(key, new Result<>(database.read(work), now, changes));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
      failures.put(key, failure);
    } finally {
      synchronized (this) {
        underWay.remove(key);
      }
    }
  }
}
