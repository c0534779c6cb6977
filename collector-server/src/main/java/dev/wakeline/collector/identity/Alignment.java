package dev.wakeline.collector.identity;

import com.google.common.primitives.Longs;
import dev.wakeline.collector.store.Times;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Places the readings of one name among its reported changes. A reading takes time, and on another
 * clock, so near a change it is put where what it found fits. Readings keep their own order.
 */
final class Alignment {
  private static final long SKEW_MILLIS = Trust.MAX_SKEW.toMillis();

  /** How well a reading fits between two changes, the worst first. */
  private enum Fit {
    NOT,
    POSSIBLY,
    BY_COLUMNS,
    EXACTLY
  }

  private final Urn name;
  private final List<TableFact> changes;
  private final NavigableMap<Long, TableFact> sightings = new TreeMap<>();

  Alignment(Urn name, List<TableFact> changes, List<TableFact> sightings) {
    this.name = name;
    this.changes = changes;
    sightings.forEach(sighting -> this.sightings.put(sighting.time(), sighting));
  }

  /** Takes them in order, and gives each a time in its place. A place counts the changes before. */
  List<TableFact> of(List<TableFact> readings) {
    List<NavigableSet<Integer>> places = new ArrayList<>();
    for (int index = 0; index < readings.size(); index++) {
      places.add(
          index == 0
              ? placesFor(readings.get(0), 0, null)
              : placesFor(
                  readings.get(index), places.get(index - 1).first(), readings.get(index - 1)));
    }
    Deque<TableFact> placed = new ArrayDeque<>();
    int place = changes.size();
    for (int index = readings.size() - 1; index >= 0; index--) {
      TableFact reading = readings.get(index);
      int byClock = countUpTo(reading.time(), places.get(index).first());
      place =
          Collections.min(
              places.get(index).headSet(place, true),
              Comparator.comparingInt(other -> Math.abs(other - byClock)));
      placed.addFirst(
          reading.at(
              Longs.constrainToRange(
                  reading.time(),
                  place == 0 ? Times.BEGINNING : changes.get(place - 1).time(),
                  place == changes.size() ? Times.FOREVER : changes.get(place).time() - 1)));
    }
    return List.copyOf(placed);
  }

  /** Those that fit best. With none, it found what nobody reported, and its clock decides. */
  private NavigableSet<Integer> placesFor(
      TableFact reading, int earliest, @Nullable TableFact previous) {
    NavigableMap<Fit, NavigableSet<Integer>> byFit = new TreeMap<>();
    int place = countUpTo(reading.startedAt() - SKEW_MILLIS, earliest);
    do {
      TableFact last = place == 0 ? null : changes.get(place - 1);
      TableFact next = place == changes.size() ? null : changes.get(place);
      if (last == null || next == null || last.time() < next.time()) {
        byFit
            .computeIfAbsent(
                fit(reading, place == earliest && previous != null ? previous : last, next),
                none -> new TreeSet<>())
            .add(place);
      }
    } while (place < changes.size()
        && changes.get(place++).startedAt() <= reading.time() + SKEW_MILLIS);
    byFit.put(Fit.NOT, new TreeSet<>(Set.of(countUpTo(reading.time(), earliest))));
    return byFit.lastEntry().getValue();
  }

  private int countUpTo(long time, int atLeast) {
    int count = atLeast;
    while (count < changes.size() && changes.get(count).time() <= time) {
      count++;
    }
    return count;
  }

  private Fit fit(TableFact reading, @Nullable TableFact last, @Nullable TableFact next) {
    boolean empty = last == null ? next != null && next.fills(name) : last.empties(name);
    Definitions.Ref found = reading.definition();
    if (found == null || empty) {
      return found == null && empty ? Fit.EXACTLY : Fit.NOT;
    }
    if (last != null && reading.isOfALaterTableThan(last)) {
      return Fit.NOT;
    }
    Definitions.Ref left = last == null ? null : last.definition();
    Definitions.Ref met = next == null || next.fills(name) ? null : metBy(next, left == null);
    if (found.equals(left) || found.equals(met)) {
      return Fit.EXACTLY;
    }
    Definitions.Ref known = left == null ? met : left;
    if (known == null || !known.hasColumns()) {
      return last == null || last.startedAt() <= reading.time() + Discoveries.CLOSE_MILLIS
          ? Fit.POSSIBLY
          : Fit.NOT;
    }
    boolean byAnotherReading = last != null && last.trust() == Trust.INVENTORY;
    return known.columnsKey() == found.columnsKey() && !byAnotherReading ? Fit.BY_COLUMNS : Fit.NOT;
  }

  /** The table as the change found it. */
  private Definitions.@Nullable Ref metBy(TableFact change, boolean orAsLastSeen) {
    if (change.before() != null) {
      return change.before().definition();
    }
    Map.Entry<Long, TableFact> seen = orAsLastSeen ? sightings.floorEntry(change.time()) : null;
    return seen == null ? null : seen.getValue().definition();
  }
}
