package dev.wakeline.collector.readiness;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** The rounds of a table, or of a partition with no date, that is written again and again. */
final class TurnSeries implements Series {
  private final DatasetId dataset;
  private final PartitionName partition;
  private final List<Work> writers;
  private final Optional<Beat> beat;

  TurnSeries(DatasetId dataset, PartitionName partition, List<Work> all) {
    this.dataset = dataset;
    this.partition = partition;
    this.writers =
        all.stream()
            .filter(
                work ->
                    work.writesTo(dataset)
                        .anyMatch(put -> put.slice().meets(Slice.of(partition)) != Overlap.NO))
            .toList();
    this.beat = Beat.of(writers.stream().filter(this::filled).toList());
  }

  private boolean filled(Work work) {
    return work.succeeded() && work.writesTo(dataset).anyMatch(Work.Put::fills);
  }

  @Override
  public Round tonight(long now) {
    return beat.map(
            known -> {
              long turn = known.turnOf(now);
              boolean lastIsOwed = now < turn && !turn(known, turn - known.period()).ready();
              return orLater(known, lastIsOwed ? turn - known.period() : turn);
            })
        .orElseGet(() -> latest(writers));
  }

  @Override
  public Round dueBy(long time) {
    if (beat.isEmpty()) {
      // An attempt that failed long ago is nothing that a reader waits for.
      return latest(
          writers.stream()
              .filter(work -> work.succeeded() || work.endedAt() > time - Round.DAY / 2)
              .toList());
    }
    Beat known = beat.get();
    long turn = known.turnOf(time);
    for (int back = 0; back < ROUNDS_COMPARED && isUsuallyAfter(turn(known, turn), time); back++) {
      turn -= known.period();
    }
    return orLater(known, turn);
  }

  private boolean isUsuallyAfter(Round round, long time) {
    return usualOf(round)
        .filter(usual -> usual.readyAt() > time + Math.min(usual.tolerance(), round.period() / 24))
        .isPresent();
  }

  /** The round of the write, as if that had been the first to succeed. */
  Round madeBy(Work work) {
    List<Work> upTo = writers.subList(0, writers.indexOf(work) + 1);
    Round round =
        beat.map(known -> turn(known, known.turnOf(work.startedAt())))
            .orElseGet(() -> latest(upTo));
    return round.remadeBy(work, upTo);
  }

  @Override
  public List<Round> precedentsOf(Round round) {
    if (beat.isEmpty()) {
      return Lists.reverse(writers).stream()
          .filter(work -> filled(work) && !round.works().contains(work))
          .limit(1)
          .map(this::madeBy)
          .toList();
    }
    Beat known = beat.get();
    return Usual.typical(
        Lists.reverse(writers).stream()
            .map(work -> known.turnOf(work.startedAt()))
            .filter(turn -> turn < round.anchor())
            .distinct()
            .map(turn -> turn(known, turn))
            .filter(Round::ready)
            .limit(ROUNDS_COMPARED)
            .toList());
  }

  /** The newest first, with those that were missed between them. None if it keeps no beat. */
  List<Rounds.Made> latestMade(int count) {
    if (beat.isEmpty()) {
      return List.of();
    }
    Beat known = beat.get();
    ImmutableListMultimap<Long, Work> byTurn =
        Multimaps.index(writers, work -> known.turnOf(work.startedAt()));
    long first = Collections.min(byTurn.keySet());
    return LongStream.iterate(
            Collections.max(byTurn.keySet()), turn -> turn >= first, turn -> turn - known.period())
        .limit(count)
        .mapToObj(
            turn ->
                Rounds.Made.of(
                    Round.of(
                        dataset,
                        partition,
                        Round.Kind.TURN,
                        turn,
                        known.period(),
                        byTurn.get(turn)),
                    byTurn.get(turn)))
        .toList();
  }

  private Round turn(Beat known, long turn) {
    return roundOf(known, turn, work -> known.turnOf(work.startedAt()) == turn);
  }

  /** A later write makes up for a turn that was missed. */
  private Round orLater(Beat known, long turn) {
    Round own = turn(known, turn);
    return own.ready() ? own : roundOf(known, turn, work -> known.turnOf(work.startedAt()) >= turn);
  }

  private Round roundOf(Beat known, long turn, Predicate<Work> belongs) {
    return Round.of(
        dataset,
        partition,
        Round.Kind.TURN,
        turn,
        known.period(),
        writers.stream().filter(belongs).toList());
  }

  /** The last of the works, with those that led up to it since the success before. */
  private Round latest(List<Work> works) {
    int first = Math.max(0, works.size() - 1);
    while (first > 0
        && !filled(works.get(first - 1))
        && works.get(first).startedAt() - works.get(first - 1).endedAt() < Round.DAY / 2) {
      first--;
    }
    List<Work> own = works.subList(first, works.size());
    boolean seen =
        works.stream().anyMatch(work -> work.writesTo(dataset).anyMatch(Work.Put::fills));
    return Round.of(
        dataset,
        partition,
        seen ? Round.Kind.IRREGULAR : Round.Kind.UNSEEN,
        own.isEmpty() ? 0 : own.get(0).startedAt(),
        Round.DAY,
        seen ? own : List.of());
  }
}
