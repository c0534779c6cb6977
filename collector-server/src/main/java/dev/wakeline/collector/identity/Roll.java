package dev.wakeline.collector.identity;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What one source's listings say of one name.
 *
 * @param listings by their start
 * @param steps whether the name is on a shelf, from the start of each listing in which that changed
 */
record Roll(
    NavigableMap<Long, Listings.Entry> listings,
    NavigableMap<Long, Boolean> steps,
    Predicate<Listings.Entry> covers) {

  /** Those that began after the time, were to have the name if it existed, and do not. */
  Stream<Listings.Entry> lacking(long after) {
    return where(/* listed= */ false, after).filter(covers);
  }

  Stream<Listings.Entry> having(long after) {
    return where(/* listed= */ true, after);
  }

  /** It passes over each stretch of the others in one step. */
  private Stream<Listings.Entry> where(boolean listed, long after) {
    return Stream.iterate(
            next(listed, after),
            Optional::isPresent,
            last -> next(listed, last.orElseThrow().startedAt()))
        .map(Optional::orElseThrow);
  }

  private Optional<Listings.Entry> next(boolean listed, long after) {
    return Optional.ofNullable(listings.higherKey(after))
        .map(time -> isListedAt(time) == listed ? time : steps.higherKey(time))
        .map(listings::get);
  }

  private boolean isListedAt(long time) {
    Map.Entry<Long, Boolean> step = steps.floorEntry(time);
    return step != null && step.getValue();
  }

  /** The start of the last listing before this time that had the name. */
  Optional<Long> lastListedBefore(long time) {
    return Optional.ofNullable(listings.lowerKey(time))
        .map(last -> isListedAt(last) ? last : steps.floorKey(last))
        .map(last -> isListedAt(last) ? last : listings.lowerKey(last));
  }

  long firstEndedAt() {
    return listings.firstEntry().getValue().endedAt();
  }
}
