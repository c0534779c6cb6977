package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import dev.wakeline.collector.store.Times;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays what the inventory read of one name against what sources reported. Where they agree, a
 * reading only adds detail. Where they do not, it has found a change that nobody reported.
 */
final class Discoveries {
  /** How near in time a reading must be to tell what a vague report of a change was about. */
  static final long CLOSE_MILLIS = Duration.ofMinutes(1).toMillis();

  private static final long SKEW_MILLIS = Trust.MAX_SKEW.toMillis();

  /** How old a table may be and count as new, if the time of the reading before is not known. */
  private static final long NEW_MILLIS = Duration.ofDays(1).toMillis();

  /** Looks up the readings that are no facts. They matter only to a table that is held for gone. */
  interface Repeats {
    Optional<TableFact> after(Urn name, long time);
  }

  private final Urn name;
  private final NavigableSet<TableFact> believed;
  private final List<Roll> rolls;
  private final Repeats repeats;
  private final Consumer<TableFact> onListing;
  private final List<TableFact> sightingsSinceTold = new ArrayList<>();

  /** The fact that gave the name its table; null while it has none. */
  private @Nullable TableFact filling;

  /** The last report or reading that defined the present table. */
  private @Nullable TableFact told;

  /** A later report of an alter that does not say what it changed. */
  private @Nullable TableFact vague;

  private @Nullable TableFact lastFound;
  private @Nullable Long confirmedAt;

  /** A listing that began by this time may be older than what is known. */
  private long settledAt = Times.FOREVER;

  /** A statement compiled by this time may be older than what a reading found. */
  private long deafUntil = Times.BEGINNING;

  /**
   * It alters {@code believed}. {@code onListing} gets each fact that a listing or a repeat gives
   * rise to.
   */
  Discoveries(
      Urn name,
      NavigableSet<TableFact> believed,
      List<Roll> rolls,
      Repeats repeats,
      Consumer<TableFact> onListing) {
    this.name = name;
    this.believed = believed;
    this.rolls = rolls;
    this.repeats = repeats;
    this.onListing = onListing;
  }

  /**
   * Takes the reported facts and the readings, in order, and returns the latter as it dated them.
   */
  List<TableFact> play(List<TableFact> reported, List<TableFact> readings) {
    List<TableFact> changes = changesAmong(reported, readings);
    List<TableFact> placed =
        new Alignment(name, changes, reported.stream().filter(TableFact::isSighting).toList())
            .of(readings);
    Deque<TableFact> toCome = new ArrayDeque<>(changes);
    for (TableFact fact : Iterables.mergeSorted(List.of(reported, placed), TableFact.ORDER)) {
      consultListings(
          toCome.isEmpty()
              ? fact.time()
              : Math.min(fact.time(), toCome.element().startedAt() - SKEW_MILLIS));
      if (fact.trust() == Trust.INVENTORY) {
        read(fact);
      } else if (fact.isSighting()) {
        see(fact);
      } else {
        toCome.remove(fact);
        if (filling != null || fact.kind() != TableFact.Kind.DROPPED_WITH_DATABASE) {
          follow(fact);
        }
      }
    }
    consultListings(Times.FOREVER);
    return placed;
  }

  /** A database's drop may be on file for a name that no table bore then. */
  private List<TableFact> changesAmong(List<TableFact> reported, List<TableFact> readings) {
    List<TableFact> changes = new ArrayList<>();
    boolean borne = false;
    for (TableFact fact : Iterables.mergeSorted(List.of(reported, readings), TableFact.ORDER)) {
      if (!fact.isSighting()
          && fact.trust() != Trust.INVENTORY
          && (borne || fact.kind() != TableFact.Kind.DROPPED_WITH_DATABASE)) {
        changes.add(fact);
      }
      borne = !fact.empties(name);
    }
    return changes;
  }

  private void see(TableFact sighting) {
    if (sighting.time() <= deafUntil) {
      believed.remove(sighting);
    } else if (filling == null) {
      follow(sighting);
    } else {
      sightingsSinceTold.add(sighting);
    }
  }

  private void follow(TableFact change) {
    boolean goesOn = filling != null && change.kind() == TableFact.Kind.ALTERED;
    vague = goesOn && change.definition() == null ? change : null;
    if (vague == null) {
      told =
          change.empties(name) || change.isSighting() || change.definition() == null
              ? null
              : change;
      confirmedAt = change.time();
      sightingsSinceTold.clear();
    }
    if (!goesOn) {
      filling = change.empties(name) ? null : change;
    }
    settledAt = change.time() + SKEW_MILLIS;
  }

  /** Acts on each listing or repeat that ended before the time, and contradicts what is known. */
  private void consultListings(long before) {
    while (settledAt < before && (filling != null || lastFound != null)) {
      Stream<TableFact> ofListings =
          rolls.stream()
              .flatMap(
                  roll ->
                      (filling == null ? roll.having(settledAt) : roll.lacking(settledAt))
                          .takeWhile(listing -> listing.startedAt() < before)
                          .filter(
                              listing ->
                                  listing.endedAt() < before
                                      && (filling == null
                                          || (!listing.held() && roll.covers(listing))))
                          .limit(1)
                          .map(listing -> readingBy(listing, roll)));
      Stream<TableFact> ofRepeats =
          filling == null
              ? repeats.after(name, settledAt).filter(repeat -> repeat.time() < before).stream()
              : Stream.empty();
      Optional<TableFact> contradiction = Stream.concat(ofListings, ofRepeats).min(TableFact.ORDER);
      if (contradiction.isEmpty()) {
        return;
      }
      onListing.accept(contradiction.get());
      read(contradiction.get());
    }
  }

  private TableFact readingBy(Listings.Entry listing, Roll roll) {
    if (filling == null) {
      TableFact last = requireNonNull(lastFound);
      Finding back = new Finding(false, last.finding().createdAt(), null, false);
      return TableFact.ofReading(name, TableFact.Kind.FOUND, listing.report().with(back))
          .defining(last.definition(), last.location());
    }
    Finding gone =
        new Finding(
            filling.time() <= roll.firstEndedAt(),
            null,
            roll.lastListedBefore(listing).orElse(null),
            false);
    return TableFact.ofReading(name, TableFact.Kind.MISSING, listing.report().with(gone));
  }

  private void read(TableFact reading) {
    boolean first = reading.finding().corrects() && lastFound == null;
    if (reading.kind() == TableFact.Kind.MISSING) {
      if (filling != null) {
        conclude(reading, TableFact.Kind.DROPPED, first);
      }
      filling = null;
      told = null;
    } else {
      compare(reading, first);
      filling = requireNonNullElse(filling, reading);
      told = reading;
      lastFound = reading;
    }
    vague = null;
    sightingsSinceTold.clear();
    confirmedAt = reading.startedAt();
    settledAt = Math.max(reading.time(), requireNonNull(reading.report()).time());
  }

  private void compare(TableFact reading, boolean first) {
    Definitions.Ref found = requireNonNull(reading.definition());
    if (filling == null && !first && isNew(reading)) {
      conclude(reading, TableFact.Kind.CREATED, /* corrects= */ false);
    } else if (first
        || told == null
        || found.equals(told.definition())
        || wasOutOfReach(reading, told)) {
      conclude(reading, TableFact.Kind.SEEN, /* corrects= */ true);
    } else if (vague != null && isJustBefore(vague, reading)) {
      believed.remove(vague);
      believed.add(vague.defining(found, reading.location()));
      conclude(reading, TableFact.Kind.SEEN, /* corrects= */ true);
    } else {
      compare(reading, told);
    }
  }

  /** An old table that no poll has had, as for want of a grant, may have differed all along. */
  private boolean wasOutOfReach(TableFact reading, TableFact earlier) {
    return lastFound == null
        && vague == null
        && earlier.time()
            < requireNonNullElse(reading.finding().notBefore(), reading.startedAt()) - SKEW_MILLIS;
  }

  /** A hook may know a table only from the plan, so of its word only the columns count. */
  private void compare(TableFact reading, TableFact earlier) {
    Definitions.Ref found = requireNonNull(reading.definition());
    Definitions.Ref known = requireNonNull(earlier.definition());
    boolean ofAHook = earlier.trust() != Trust.INVENTORY && !earlier.isAuthoritative();
    boolean justReported =
        earlier.isAuthoritative() && reading.time() - earlier.time() <= SKEW_MILLIS;
    if (found.hasColumns() != known.hasColumns()
        || ((ofAHook || justReported) && found.columnsKey() == known.columnsKey())) {
      conclude(reading, TableFact.Kind.SEEN, /* corrects= */ true);
      return;
    }
    // A statement that met the change a moment sooner must not make two of it.
    sightingsSinceTold.stream()
        .filter(sighting -> sighting.time() >= reading.startedAt() - SKEW_MILLIS)
        .forEach(believed::remove);
    TableFact.Kind kind =
        reading.isOfALaterTableThan(earlier) ? TableFact.Kind.CREATED : TableFact.Kind.ALTERED;
    conclude(
        reading.after(new TableFact.Before(known, earlier.location())),
        ofAHook ? TableFact.Kind.SEEN : kind,
        /* corrects= */ false);
  }

  /** An old table shows up when its source is given more to read. */
  private boolean isNew(TableFact reading) {
    Finding finding = reading.finding();
    long since = requireNonNullElse(finding.notBefore(), reading.startedAt() - NEW_MILLIS);
    return confirmedAt != null
        || finding.createdAt() == null
        || finding.createdAt() >= since - SKEW_MILLIS;
  }

  private static boolean isJustBefore(TableFact change, TableFact reading) {
    return change.time()
        >= requireNonNullElse(reading.finding().notBefore(), reading.startedAt() - SKEW_MILLIS)
            - CLOSE_MILLIS;
  }

  private void conclude(TableFact reading, TableFact.Kind kind, boolean corrects) {
    Finding finding = reading.finding();
    Long notBefore =
        Stream.of(finding.notBefore(), confirmedAt)
            .filter(time -> time != null && time <= reading.time())
            .max(Comparator.naturalOrder())
            .orElse(null);
    Report report =
        requireNonNull(reading.report())
            .with(new Finding(corrects, finding.createdAt(), notBefore, false));
    // The name has meant a new table since the site made it.
    boolean born = kind == TableFact.Kind.CREATED || filling == null;
    believed.add(
        reading.as(
            kind,
            born && finding.createdAt() != null ? report.begunAt(finding.createdAt()) : report));
    if (!corrects || kind == TableFact.Kind.DROPPED) {
      deafUntil = requireNonNull(reading.report()).time() + SKEW_MILLIS;
    }
  }
}
