package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** When a dataset has been written, as series of rounds. */
final class Calendar {
  private final DatasetId dataset;
  private final List<Work> writers;
  private final Optional<Stamp> newest;
  private final Map<List<Object>, DatedSeries> dated = new HashMap<>();
  private final Map<PartitionName, TurnSeries> turns = new HashMap<>();

  /** Takes the first to end first. */
  Calendar(DatasetId dataset, List<Work> writers) {
    this.dataset = dataset;
    this.writers = writers;
    this.newest =
        Lists.reverse(writers).stream()
            .flatMap(work -> newestIn(work, Slice.WHOLE).stream())
            .findFirst();
  }

  private Optional<Stamp> newestIn(Work work, Slice read) {
    return work.writesTo(dataset)
        .flatMap(put -> put.slice().bounds().stream())
        .filter(name -> read.meets(Slice.of(name)) != Overlap.NO)
        .flatMap(name -> Stamp.of(name).stream())
        .filter(stamp -> stamp.isDateFor(work))
        .max(Comparator.comparingLong(Stamp::startMillis))
        .flatMap(stamp -> Stamp.of(stamp.name().only(stamp.keys())));
  }

  /** Whether its writers name partitions by their dates. */
  boolean isDated() {
    return newest.isPresent();
  }

  /** Whether it only looks like a date, as end_date=2099-12-31 does. */
  boolean isMarker(PartitionName partition) {
    return Stamp.of(partition).stream()
        .anyMatch(
            stamp ->
                isWrittenBy(
                    work ->
                        !stamp.isDateFor(work)
                            && work.writesTo(dataset)
                                .flatMap(put -> put.slice().named().stream())
                                .anyMatch(partition::covers)));
  }

  boolean isWrittenBy(Predicate<Work> test) {
    return writers.stream().anyMatch(test);
  }

  /** For a name with no date, tonight's round of it. */
  Round find(PartitionName partition, long now) {
    if (isMarker(partition)) {
      return turns(partition).tonight(now);
    }
    return stampOf(partition)
        .map(stamp -> dated(stamp).roundOf(stamp))
        .orElseGet(() -> seriesOf(partition).tonight(now));
  }

  /** The partition of that name if its own have such names, and else tonight's round. */
  Round alike(PartitionName partition, long now) {
    boolean fits = newest.filter(stamp -> partition.keys().containsAll(stamp.keys())).isPresent();
    return find(fits ? partition.only(newest.orElseThrow().keys()) : PartitionName.ALL, now);
  }

  /** Takes a name with no date. */
  Round dueBy(PartitionName partition, long time) {
    return seriesOf(partition).dueBy(time);
  }

  /** The round that a run found, if it read this slice at that time. */
  Optional<Round> foundAt(long time, Slice read) {
    return Lists.reverse(writers).stream()
        .filter(work -> work.succeeded() && work.endedAt() <= time)
        .filter(
            work ->
                work.writesTo(dataset)
                    .anyMatch(put -> put.fills() && put.slice().meets(read) != Overlap.NO))
        .findFirst()
        .map(
            work ->
                newestIn(work, read)
                    .map(stamp -> dated(stamp).madeBy(work, stamp))
                    .orElseGet(() -> turns(PartitionName.ALL).madeBy(work)));
  }

  List<Round> precedentsOf(Round round) {
    return switch (round.kind()) {
      case DATED -> dated(Stamp.of(round.partition()).orElseThrow()).precedentsOf(round);
      case TURN, IRREGULAR -> turns(round.partition()).precedentsOf(round);
      case UNSEEN -> List.of();
    };
  }

  /** The nearest precedent that its usual job made, and not someone who stood in for that. */
  Optional<Round> modelOf(Round round) {
    List<Round> precedents = precedentsOf(round).stream().limit(Needs.PRECEDENTS).toList();
    Function<Round, String> maker = precedent -> requireNonNull(precedent.maker()).origin().maker();
    Multiset<String> makers = HashMultiset.create(precedents.stream().map(maker).toList());
    return precedents.stream()
        .max(Comparator.comparingInt(one -> Math.min(2, makers.count(maker.apply(one)))));
  }

  Optional<Usual> usualOf(Round round) {
    return Usual.of(round, precedentsOf(round));
  }

  private Optional<Stamp> stampOf(PartitionName partition) {
    return Stamp.of(partition).filter(stamp -> isDated());
  }

  private Series seriesOf(PartitionName partition) {
    return newest
        .flatMap(stamp -> Stamp.of(stamp.name().with(partition)))
        .<Series>map(this::dated)
        .orElseGet(() -> turns(partition));
  }

  private DatedSeries dated(Stamp model) {
    return dated.computeIfAbsent(
        List.of(model.keys(), model.unit(), model.name().without(model.keys())),
        none -> new DatedSeries(dataset, model, writers));
  }

  Optional<DatedSeries> byDate() {
    return newest.map(this::dated);
  }

  TurnSeries turns(PartitionName partition) {
    return turns.computeIfAbsent(partition, none -> new TurnSeries(dataset, partition, writers));
  }
}
