package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which rounds of other datasets a round waits for, as its precedents show. */
final class Needs {
  static final int PRECEDENTS = 5;

  /** {@code inferred} if only the times of day tell which round is meant. */
  record Need(Round round, boolean inferred) {}

  private Needs() {}

  static List<Need> of(Round round, Function<DatasetId, Calendar> calendars, long now) {
    Calendar own = calendars.apply(round.dataset());
    if (!round.missing().isEmpty()) {
      return round.missing().stream()
          .map(part -> new Need(own.find(round.partition().with(part), now), false))
          .toList();
    }
    List<Round> precedents = own.precedentsOf(round).stream().limit(PRECEDENTS).toList();
    long start = own.usualOf(round).map(Usual::startAt).orElse(round.startedAt().orElse(now));
    // Its own attempts show today's code.
    Stream<Round> telling =
        round.lastWork().filter(work -> !work.partial() && !work.reads().isEmpty()).isPresent()
            ? Stream.of(round)
            : Stream.concat(Stream.of(round), own.modelOf(round).stream());
    return telling
        .flatMap(Needs::readsOf)
        .map(Work.Use::dataset)
        .distinct()
        .flatMap(
            source -> {
              Calendar calendar = calendars.apply(source);
              List<PartitionName> named =
                  calendar.isDated() ? partitionsOf(source, round, precedents) : List.of();
              if (!named.isEmpty()) {
                return named.stream().map(name -> new Need(calendar.find(name, now), false));
              }
              if (source.equals(round.dataset())) {
                return Stream.empty();
              }
              return Stream.of(calendar.dueBy(PartitionName.ALL, start))
                  .filter(due -> !due.works().isEmpty() || !wentWithout(calendar, precedents))
                  .map(due -> new Need(due, calendar.isDated()));
            })
        .toList();
  }

  /** A table that has stopped being written holds up no reader that has run since. */
  private static boolean wentWithout(Calendar source, List<Round> precedents) {
    return precedents.stream()
        .limit(1)
        .map(last -> source.dueBy(PartitionName.ALL, last.startedAt().orElseThrow()))
        .anyMatch(then -> then.kind() != Round.Kind.UNSEEN && then.works().isEmpty());
  }

  private static Stream<Work.Use> readsOf(Round round) {
    return round.works().stream()
        .filter(work -> work.succeeded() || !round.ready())
        .flatMap(round::readsOf);
  }

  /**
   * Those at the distances at which most precedents read. What a precedent has read exists, so of
   * those only the newest is kept. Empty if no distance is usual.
   */
  static List<PartitionName> partitionsOf(DatasetId source, Round round, List<Round> precedents) {
    if (round.kind() == Round.Kind.IRREGULAR) {
      return List.of();
    }
    Multiset<PartitionName> votes = LinkedHashMultiset.create();
    Set<PartitionName> existing = new HashSet<>();
    List<PartitionName> newest = new ArrayList<>();
    for (Round precedent : precedents) {
      List<Stamp> read = stampsRead(source, precedent);
      for (Stamp stamp : read) {
        existing.add(stamp.name());
        votes.add(
            stamp
                .plus(stamp.stepsTo(round.anchor() - 1) - stamp.stepsTo(precedent.anchor() - 1))
                .name());
      }
      read.stream().limit(1).forEach(stamp -> newest.add(stamp.name()));
    }
    List<PartitionName> usual =
        votes.elementSet().stream().filter(name -> votes.count(name) * 2 > newest.size()).toList();
    if (usual.isEmpty()) {
      // A snapshot of one fixed day.
      return Set.copyOf(newest).size() == 1 ? newest.subList(0, 1) : List.of();
    }
    return usual.stream()
        .filter(name -> name.equals(usual.get(0)) || !existing.contains(name))
        .toList();
  }

  /** The newest first. Keys that tell no time are kept if only one value of them was read. */
  private static List<Stamp> stampsRead(DatasetId source, Round precedent) {
    List<Stamp> stamps =
        readsOf(precedent)
            .filter(use -> use.dataset().equals(source) && use.slice().isListed())
            .flatMap(use -> use.slice().named().stream())
            .flatMap(name -> Stamp.of(name).stream())
            .filter(stamp -> stamp.isDateFor(requireNonNull(precedent.maker())))
            .toList();
    boolean oneValue =
        stamps.stream().map(stamp -> stamp.name().without(stamp.keys())).distinct().count() == 1;
    return stamps.stream()
        .map(stamp -> oneValue ? stamp.name() : stamp.name().only(stamp.keys()))
        .distinct()
        .flatMap(name -> Stamp.of(name).stream())
        .sorted(Comparator.comparingLong(Stamp::startMillis).reversed())
        .toList();
  }
}
