package dev.wakeline.collector.readiness;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.store.Times;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks upstream through the rounds that are not ready, to those that wait for no other. */
final class Search {
  static final int MAX_ROUNDS = 200;

  /** A round, and the one that waits for it. */
  record Stop(Round round, Standing standing, boolean inferred, @Nullable Stop waiter) {
    /** From the round that was asked about to this one. */
    List<Stop> chain() {
      return Lists.reverse(Stream.iterate(this, Objects::nonNull, Stop::waiter).toList());
    }
  }

  private final Records records;
  private final Datasets datasets;
  private final long now;
  private final Stop root;
  private final Map<List<Object>, Stop> stops = new LinkedHashMap<>();
  private final ListMultimap<List<Object>, Round> needs = ArrayListMultimap.create();
  private boolean cut;

  Search(Round target, Records records, Datasets datasets, long now) {
    this.records = records;
    this.datasets = datasets;
    this.now = now;
    this.root = new Stop(target, records.standingOf(target), false, null);
    stops.put(target.key(), root);
    Deque<Stop> rim = new ArrayDeque<>(List.of(root));
    while (!rim.isEmpty()) {
      Stop waiter = rim.remove();
      for (Needs.Need need : needsOf(waiter)) {
        Round round = need.round();
        needs.put(waiter.round.key(), round);
        if (!round.ready() && !stops.containsKey(round.key()) && hasRoom()) {
          Stop stop = new Stop(round, records.standingOf(round), need.inferred(), waiter);
          stops.put(round.key(), stop);
          rim.add(stop);
        }
      }
    }
  }

  private boolean hasRoom() {
    cut |= stops.size() >= MAX_ROUNDS;
    return !cut;
  }

  private List<Needs.Need> needsOf(Stop stop) {
    Round round = stop.round;
    if (round.kind() == Round.Kind.UNSEEN) {
      return records.sourcesOf(datasets.get(round.dataset())).stream()
          .map(
              source ->
                  new Needs.Need(records.calendarOf(source).alike(round.partition(), now), true))
          .toList();
    }
    return round.ready() || round.underWay()
        ? List.of()
        : Needs.of(round, records::calendarOf, now);
  }

  Stop root() {
    return root;
  }

  /** A failure first, then the one that was due first, and last what only may be missing. */
  List<Stop> blockers() {
    List<Stop> seen = stops.values().stream().filter(Search::isKnownUnready).toList();
    List<Stop> first = seen.stream().filter(stop -> !waitsForAnother(stop)).toList();
    // In a loop of tables each waits for another.
    return (first.isEmpty() ? seen : first)
        .stream()
            .sorted(
                Comparator.comparing((Stop stop) -> stop.standing.state() != State.FAILED)
                    .thenComparing(stop -> stop.standing.state() == State.UNKNOWN)
                    .thenComparingLong(this::dueAt)
                    .thenComparing(stop -> stop.standing.state()))
            .toList();
  }

  private static boolean isKnownUnready(Stop stop) {
    return !stop.round.ready() && stop.round.kind() != Round.Kind.UNSEEN;
  }

  /** An input whose job succeeded unseen explains only a round that shows no sign of life. */
  private boolean waitsForAnother(Stop stop) {
    State own = stop.standing.state();
    boolean idle = own == State.NOT_STARTED || own == State.INCOMPLETE;
    return reaches(
        stop.round,
        other -> other.standing.state() != State.UNKNOWN || (idle && isKnownUnready(other)),
        new HashSet<>(Set.of(stop.round.key())));
  }

  private boolean reaches(Round round, Predicate<Stop> holdsUp, Set<List<Object>> passed) {
    return needs.get(round.key()).stream()
        .filter(need -> !need.ready() && passed.add(need.key()))
        .flatMap(need -> Stream.ofNullable(stops.get(need.key())))
        .anyMatch(stop -> holdsUp.test(stop) || reaches(stop.round, holdsUp, passed));
  }

  private long dueAt(Stop stop) {
    return records
        .calendarOf(stop.round.dataset())
        .usualOf(stop.round)
        .map(Usual::readyAt)
        .orElse(Times.FOREVER);
  }

  /** Of what it needs, the one that was ready last. */
  Optional<Round> lastReadyFor(Round round) {
    return needs.get(round.key()).stream()
        .filter(Round::ready)
        .max(Comparator.comparingLong(Round::readyAt));
  }

  /** The inputs of which it cannot be told whether they are ready. */
  List<Round> unseen() {
    return stops.values().stream()
        .filter(stop -> stop.waiter != null)
        .map(Stop::round)
        .filter(round -> round.kind() == Round.Kind.UNSEEN && !records.holdsNoData(round))
        .toList();
  }

  boolean isCut() {
    return cut;
  }
}
