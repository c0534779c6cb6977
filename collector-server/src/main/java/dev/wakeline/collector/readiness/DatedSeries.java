package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The partitions of a dataset that have the same keys, and differ only in their dates. */
final class DatedSeries implements Series {
  private static final int PARTS_COMPARED = 3;

  private final DatasetId dataset;
  private final Stamp model;
  private final NavigableMap<Long, Stamp> stamps = new TreeMap<>();
  private final SetMultimap<Long, Work> writers = LinkedHashMultimap.create();
  private final List<Work> vague = new ArrayList<>();
  private final Map<Long, Round> byName = new HashMap<>();
  private final long step;

  DatedSeries(DatasetId dataset, Stamp model, List<Work> all) {
    this.dataset = dataset;
    this.model = model;
    all.forEach(work -> work.writesTo(dataset).forEach(put -> add(work, put.slice())));
    List<Stamp> latest = stamps.descendingMap().values().stream().limit(ROUNDS_COMPARED).toList();
    List<Long> gaps =
        IntStream.range(1, latest.size())
            .mapToObj(at -> latest.get(at).stepsTo(latest.get(at - 1).startMillis()))
            .toList();
    this.step = gaps.size() < 2 ? 1 : Math.max(1, Medians.of(gaps, gap -> gap));
  }

  private void add(Work work, Slice slice) {
    Set<String> keys = model.name().keys();
    PartitionName undated = model.name().without(model.keys());
    for (PartitionName name : slice.bounds()) {
      if (!name.keys().containsAll(keys)) {
        vague.add(work);
      } else if (undated.covers(name)) {
        Stamp.of(name.only(keys))
            .filter(stamp -> stamp.unit() == model.unit() && stamp.isDateFor(work))
            .ifPresent(
                stamp -> {
                  stamps.putIfAbsent(stamp.startMillis(), stamp);
                  writers.put(stamp.startMillis(), work);
                });
      }
    }
  }

  /** A write that does not name its partitions is taken for the one that was due at the time. */
  Round roundOf(Stamp asked) {
    Stamp stamp = asWritten(asked);
    Round named = withEmptyings(stamp);
    List<Work> likely = likelyFor(stamp, named);
    return likely.isEmpty() ? named : settle(stamp, inOrder(named.works(), likely));
  }

  private List<Work> likelyFor(Stamp stamp, Round named) {
    Optional<Usual> usual = named.ready() ? Optional.empty() : usualOf(named);
    if (usual.isEmpty()) {
      return List.of();
    }
    return vague.stream()
        .filter(work -> Round.isNear(work.startedAt(), usual.get().startAt(), named.period()))
        .filter(
            work ->
                work.writesTo(dataset)
                    .anyMatch(put -> put.slice().meets(Slice.of(stamp.name())) != Overlap.NO))
        .toList();
  }

  private static List<Work> inOrder(Collection<Work> some, Collection<Work> others) {
    return Stream.concat(some.stream(), others.stream()).distinct().sorted(Work.BY_END).toList();
  }

  /** How the partition was made and remade, whatever has emptied the whole table since. */
  Rounds.Made madeOf(Stamp stamp) {
    Round named = byName(stamp);
    List<Work> all = inOrder(writers.get(stamp.startMillis()), likelyFor(stamp, named));
    return Rounds.Made.of(settle(stamp, all), all);
  }

  /** Those that runs have named, by their starts. */
  NavigableMap<Long, Stamp> stamps() {
    return new TreeMap<>(stamps);
  }

  /** How many of its units lie between one partition and the next. */
  long step() {
    return step;
  }

  /** Someone may type 20260309 for 2026-03-09, or hr=9 for hr=09. */
  private Stamp asWritten(Stamp asked) {
    Stamp newest = newest();
    return stamps.getOrDefault(
        asked.startMillis(), newest.plus(newest.stepsTo(asked.startMillis())));
  }

  /** Emptying the whole table undoes it, though it still shows how later ones usually go. */
  private Round withEmptyings(Stamp stamp) {
    Round named = byName(stamp);
    Set<Work> own = writers.get(stamp.startMillis());
    List<Work> emptyings =
        vague.stream()
            .filter(work -> named.ready() && work.endedAt() > named.readyAt())
            .filter(work -> work.succeeded() && empties(work, Slice.of(stamp.name())))
            .toList();
    return emptyings.isEmpty() ? named : settle(stamp, inOrder(own, emptyings));
  }

  private boolean empties(Work work, Slice slice) {
    return work.writesTo(dataset)
        .allMatch(put -> !put.fills() && slice.minus(put.slice()).isEmpty());
  }

  /** The round of the write, as if that had been the first to succeed. */
  Round madeBy(Work work, Stamp stamp) {
    return byName(stamp).remadeBy(work, List.copyOf(writers.get(stamp.startMillis())));
  }

  private Round byName(Stamp stamp) {
    return byName.computeIfAbsent(
        stamp.startMillis(), start -> settle(asWritten(stamp), List.copyOf(writers.get(start))));
  }

  private Round settle(Stamp stamp, List<Work> works) {
    boolean beforeCapture = works.isEmpty() && stamps.lowerKey(stamp.startMillis()) == null;
    return new Round(
            dataset,
            stamp.name(),
            beforeCapture ? Round.Kind.UNSEEN : Round.Kind.DATED,
            stamp.endMillis(),
            step * (stamp.endMillis() - stamp.startMillis()),
            works,
            null,
            List.of())
        .settled(usualParts(stamp));
  }

  /** Such as the hours of a day, or src=web and src=app, if statements fix those. */
  private Set<PartitionName> usualParts(Stamp stamp) {
    List<Long> before =
        stamps.headMap(stamp.startMillis(), false).descendingKeySet().stream()
            .limit(PARTS_COMPARED)
            .toList();
    List<Long> compared =
        before.size() == PARTS_COMPARED ? before : before.subList(0, Math.min(1, before.size()));
    Multiset<PartitionName> parts =
        TreeMultiset.create(Comparator.comparing(PartitionName::toString));
    for (long start : compared) {
      writers.get(start).stream()
          .filter(Work::succeeded)
          .flatMap(work -> work.writesTo(dataset))
          .filter(Work.Put::fills)
          .flatMap(put -> partsOf(put, start))
          .distinct()
          .forEach(parts::add);
    }
    return ImmutableSet.copyOf(
        Sets.filter(parts.elementSet(), part -> parts.count(part) * 2 > compared.size()));
  }

  private Stream<PartitionName> partsOf(Work.Put put, long start) {
    PartitionName whole = requireNonNull(stamps.get(start)).name();
    return put.slice().bounds().stream()
        .filter(whole::covers)
        .map(name -> Stamp.of(name).map(Stamp::name).filter(whole::covers).orElse(name))
        .map(
            name ->
                name.only(
                    Sets.union(
                        put.fixed().keys(), Stamp.of(name).map(Stamp::keys).orElse(Set.of()))))
        .map(part -> part.without(whole.keys()))
        // A date of its own, such as that of the load, does not come again.
        .map(part -> Stamp.of(part).map(other -> part.without(other.keys())).orElse(part));
  }

  @Override
  public Round tonight(long now) {
    Stamp newest = newest();
    Optional<Usual> usual = usualAfter(newest);
    if (usual.isEmpty()) {
      return roundOf(newest);
    }
    long period = byName(newest).period();
    Stamp stamp = endedBy(now + period / 4 - usual.get().startAt());
    Round round = roundOf(stamp.startMillis() < newest.startMillis() ? newest : stamp);
    Round before = roundOf(stamp.plus(-step));
    boolean lastIsOwed =
        round.works().isEmpty()
            && now < round.anchor() + usual.get().startAt()
            && !before.ready()
            && before.kind() == Round.Kind.DATED;
    return lastIsOwed ? before : round;
  }

  @Override
  public Round dueBy(long time) {
    Stamp newest = newest();
    long slack = byName(newest).period() / 24;
    return roundOf(
        usualAfter(newest)
            .map(usual -> endedBy(time + Math.min(usual.tolerance(), slack) - usual.readyAt()))
            .orElse(newest));
  }

  private Stamp newest() {
    return stamps.isEmpty() ? model : stamps.lastEntry().getValue();
  }

  /** With its times counted from the end of a partition's period. */
  private Optional<Usual> usualAfter(Stamp newest) {
    Round next = byName(newest.plus(step));
    return usualOf(next)
        .map(
            usual ->
                new Usual(
                    usual.startAt() - next.anchor(),
                    usual.readyAt() - next.anchor(),
                    usual.tolerance(),
                    usual.rounds()));
  }

  /** The last partition on the beat whose period has ended by then. */
  private Stamp endedBy(long time) {
    Stamp newest = newest();
    return newest.plus(Math.floorDiv(newest.stepsTo(time) - 1, step) * step);
  }

  @Override
  public List<Round> precedentsOf(Round round) {
    long start = Stamp.of(round.partition()).orElseThrow().startMillis();
    return Usual.typical(
        stamps.headMap(start, false).descendingMap().values().stream()
            .map(this::byName)
            .filter(Round::ready)
            .limit(ROUNDS_COMPARED)
            .toList());
  }
}
