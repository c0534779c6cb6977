package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Times;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * What one series of listings says of one name. It reads only the listings that it is asked for, so
 * a long series costs no more than a short one.
 *
 * @param steps whether the name is on a shelf, from the start of each listing in which that changed
 */
record Roll(Listings listings, long series, Urn name, NavigableMap<Long, Boolean> steps) {
  /** Those that began after the time, whatever they have. */
  Stream<Listings.Entry> all(long after) {
    return from(after, time -> listings.after(series, time));
  }

  Stream<Listings.Entry> having(long after) {
    return from(after, time -> next(/* listed= */ true, time));
  }

  /** They may not have been meant to have it: see {@link #covers}. */
  Stream<Listings.Entry> lacking(long after) {
    return from(after, time -> next(/* listed= */ false, time));
  }

  boolean covers(Listings.Entry listing) {
    return listings.scopeOf(listing).covers(name);
  }

  private static Stream<Listings.Entry> from(
      long after, LongFunction<Optional<Listings.Entry>> next) {
    return Stream.iterate(
            next.apply(after),
            Optional::isPresent,
            last -> next.apply(last.orElseThrow().startedAt()))
        .map(Optional::orElseThrow);
  }

  /** It passes over a stretch of the others in one step. */
  private Optional<Listings.Entry> next(boolean listed, long after) {
    if (isListedAt(after) != listed) {
      return Optional.ofNullable(steps.higherKey(after))
          .flatMap(time -> listings.find(series, time));
    }
    return listings
        .after(series, after)
        .flatMap(
            first ->
                isListedAt(first.startedAt()) == listed
                    ? Optional.of(first)
                    : next(listed, first.startedAt()));
  }

  private boolean isListedAt(long time) {
    Map.Entry<Long, Boolean> step = steps.floorEntry(time);
    return step != null && step.getValue();
  }

  /** The start of the last listing that had the name, before one that lacks it. */
  Optional<Long> lastListedBefore(Listings.Entry lacking) {
    return Optional.ofNullable(steps.floorKey(lacking.startedAt()))
        .flatMap(time -> listings.startBefore(series, time));
  }

  long firstEndedAt() {
    return listings.after(series, Times.BEGINNING).orElseThrow().endedAt();
  }
}
