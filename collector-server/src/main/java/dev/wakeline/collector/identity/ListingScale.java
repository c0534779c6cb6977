package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.inventory.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Weighs each listing against the tables that there were when it began. What it drops bears only on
 * later ones, so they are weighed oldest first, and again when a late event alters their time.
 */
final class ListingScale {
  private static final Logger LOG = LoggerFactory.getLogger(ListingScale.class);

  private record Key(long startedAt, long series) {}

  private final Sql sql;
  private final Listings listings;
  private final Spans spans;
  private final NavigableSet<Key> stale =
      new TreeSet<>(Comparator.comparingLong(Key::startedAt).thenComparingLong(Key::series));
  private final Set<Key> fresh = new HashSet<>();

  ListingScale(Sql sql, Listings listings) {
    this.sql = sql;
    this.listings = listings;
    this.spans = new Spans(sql);
  }

  /** Returns the names that a later listing has decided, and this one may now. */
  List<Urn> add(LoggedEvent event, Listing listing) {
    SiteNames site = new SiteNames(event, listing.getSite());
    Set<String> names =
        listing.getShelves().stream().flatMap(site::on).map(Urn::toString).collect(toSet());
    Report report = Report.ofReading(event, listing.getStartedAt(), 0);
    Optional<Listings.Entry> added = listings.add(site.scopeOf(listing), names, report);
    if (added.isEmpty()) {
      return List.of();
    }
    Key key = new Key(report.startedAt(), added.get().series());
    stale.add(key);
    fresh.add(key);
    return sql
        .list(
            "SELECT name FROM table_facts INDEXED BY table_facts_of_listings WHERE kind = 'LISTING' AND time >= ?",
            row -> Urn.stored(row.text()),
            report.startedAt())
        .stream()
        .filter(name -> Scope.holds(site.root(), name))
        .toList();
  }

  void weighAgain(long series, long startedAt) {
    stale.add(new Key(startedAt, series));
  }

  /** Takes the tenures that the name is now found to have had. */
  void note(Urn name, List<Tenure> tenures, List<Roll> rolls) {
    Set<Spans.Span> now =
        tenures.stream()
            .filter(tenure -> tenure.name.equals(name))
            .map(tenure -> new Spans.Span(tenure.opening.time(), tenure.closedAt()))
            .collect(toSet());
    Set<Spans.Span> before = spans.replace(name, now);
    // A span whose end has moved differs only from the earlier end on.
    long since =
        Sets.symmetricDifference(before, now).stream()
            .collect(groupingBy(Spans.Span::since))
            .values()
            .stream()
            .mapToLong(
                same ->
                    same.size() == 2 && before.contains(same.get(0)) != before.contains(same.get(1))
                        ? Math.min(same.get(0).until(), same.get(1).until())
                        : same.get(0).since())
            .min()
            .orElse(Times.FOREVER);
    rolls.stream()
        .flatMap(
            roll -> (name.isPath() ? roll.all(since) : roll.lacking(since)).filter(roll::covers))
        .filter(listing -> anyHolds(before, listing) != anyHolds(now, listing))
        .forEach(listing -> weighAgain(listing.series(), listing.startedAt()));
  }

  private static boolean anyHolds(Set<Spans.Span> spans, Listings.Entry listing) {
    return spans.stream().anyMatch(span -> span.holds(listing.startedAt()));
  }

  boolean isSettled() {
    return stale.isEmpty();
  }

  /** Weighs the oldest that needs it, and returns the names whose histories that may alter. */
  List<Urn> weighNext() {
    Key key = requireNonNull(stale.pollFirst());
    Listings.Entry listing = listings.find(key.series(), key.startedAt()).orElseThrow();
    Set<String> listed = listings.namesAt(key.series(), key.startedAt());
    Set<String> borne = spans.borneAt(listing.root(), key.startedAt());
    List<Urn> missing =
        Sets.difference(borne, listed).stream()
            .map(Urn::stored)
            .filter(listings.scopeOf(listing)::covers)
            .toList();
    // The folders that tables hold are never missed, so they do not count as found either.
    boolean ofFolders = Urn.stored(listing.root()).isPath();
    int found = (ofFolders ? Sets.intersection(listed, borne) : listed).size();
    boolean held =
        new Shortfall(found, missing.size(), areOneShelf(missing, listed)).isSuspicious()
            && !sql.exists(
                "SELECT 1 FROM accepted_listings WHERE series = ? AND started_at = ?",
                key.series(),
                key.startedAt());
    listings.setWeight(listing, held, missing.size());
    List<Urn> affected = new ArrayList<>(held == listing.held() ? List.of() : missing);
    if (fresh.remove(key)) {
      affected.addAll(spans.emptiedBefore(Sets.difference(listed, borne), key.startedAt()));
      if (held) {
        LOG.warn(
            "A listing of {} has {} names and lacks {}, so it drops nothing. See the coverage page.",
            listing.root(),
            listed.size(),
            missing.size());
      }
    }
    return affected;
  }

  private static boolean areOneShelf(List<Urn> missing, Set<String> listed) {
    Set<Urn> shelves = missing.stream().map(Urn::database).collect(toSet());
    return shelves.size() == 1
        && listed.stream().noneMatch(name -> shelves.contains(Urn.stored(name).database()));
  }
}
