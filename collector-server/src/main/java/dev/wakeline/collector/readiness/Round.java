package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One delivery of a dataset: a dated partition, or one turn of a table that is written again and
 * again.
 *
 * @param anchor what its times are measured from: the end of its partition's period, or its turn
 * @param period the time from one round to the next; a day if that is not known
 * @param works those that wrote it or tried to, up to its maker, the first to end first
 * @param maker the run with whose end it was ready
 * @param missing its usual parts that no run has written, if it has several
 */
record Round(
    DatasetId dataset,
    PartitionName partition,
    Kind kind,
    long anchor,
    long period,
    List<Work> works,
    @Nullable Work maker,
    List<PartitionName> missing) {

  static final long DAY = Duration.ofDays(1).toMillis();

  enum Kind {
    DATED,
    TURN,
    /** Of a table whose writes keep no beat. */
    IRREGULAR,
    /** No write of the dataset was captured, or none from so long ago. */
    UNSEEN
  }

  /** Finds the maker among the works, which have no parts. */
  static Round of(
      DatasetId dataset,
      PartitionName partition,
      Kind kind,
      long anchor,
      long period,
      List<Work> works) {
    return new Round(dataset, partition, kind, anchor, period, works, null, List.of())
        .settled(Set.of());
  }

  /** It is ready once each part has been filled since it was last emptied. */
  Round settled(Set<PartitionName> parts) {
    Set<PartitionName> all = parts.isEmpty() ? Set.of(PartitionName.ALL) : parts;
    Set<PartitionName> left = new LinkedHashSet<>(all);
    Work last = null;
    for (Work work : works) {
      List<Work.Put> puts = putsOf(work);
      if (last != null && goesOn(last, work)) {
        last = work.succeeded() ? work : null;
      } else if (work.succeeded() && puts.stream().noneMatch(Work.Put::fills)) {
        all.stream().filter(part -> touches(puts, part)).forEach(left::add);
        last = left.isEmpty() ? last : null;
      } else if (work.succeeded() && last == null) {
        left.removeIf(part -> touches(puts, part));
        last = left.isEmpty() ? work : null;
      }
    }
    return new Round(
        dataset,
        partition,
        kind,
        anchor,
        period,
        last == null ? works : works.subList(0, works.indexOf(last) + 1),
        last,
        parts.size() > 1 ? List.copyOf(left) : List.of());
  }

  /** A script may fill its table with several statements in a row. */
  private boolean goesOn(Work last, Work next) {
    return next.origin().equals(last.origin())
        && next.startedAt() - last.endedAt() < Beat.PAUSE
        && putsOf(next).stream().noneMatch(Work.Put::replaces);
  }

  private boolean touches(List<Work.Put> puts, PartitionName part) {
    return part.equals(PartitionName.ALL)
        || puts.stream()
            .anyMatch(put -> put.slice().meets(Slice.of(partition.with(part))) != Overlap.NO);
  }

  private List<Work.Put> putsOf(Work work) {
    return work.writesTo(dataset).toList();
  }

  /** As a reader found it that came after this write, which may be a rerun. */
  Round remadeBy(Work work, List<Work> writers) {
    if (work.equals(maker)) {
      return this;
    }
    int end = writers.indexOf(work) + 1;
    int first = end - 1;
    while (first > 0
        && !writers.get(first - 1).succeeded()
        && work.startedAt() - writers.get(first - 1).endedAt() < period / 2) {
      first--;
    }
    return new Round(
        dataset, partition, kind, anchor, period, writers.subList(first, end), work, List.of());
  }

  boolean ready() {
    return maker != null;
  }

  /** A statement that is running has taken its inputs as they were. */
  boolean underWay() {
    return missing.isEmpty() && lastWork().filter(Work::running).isPresent();
  }

  boolean wasEmptied() {
    return Lists.reverse(works).stream()
        .limit(1)
        .anyMatch(last -> last.succeeded() && putsOf(last).stream().noneMatch(Work.Put::fills));
  }

  long readyAt() {
    return requireNonNull(maker).endedAt();
  }

  OptionalLong startedAt() {
    return works.stream().mapToLong(Work::startedAt).min();
  }

  /** The last that filled it or tried to. */
  Optional<Work> lastWork() {
    return Lists.reverse(works).stream()
        .filter(work -> putsOf(work).stream().anyMatch(Work.Put::fills))
        .findFirst();
  }

  /** The reads of these works that lead to the dataset. */
  Stream<Work.Use> readsOf(Work work) {
    return work.reads().stream()
        .filter(
            use -> putsOf(work).stream().anyMatch(put -> put.sources().contains(use.dataset())));
  }

  /** The same for rounds that are one, whichever works they hold. */
  List<Object> key() {
    return List.of(dataset, partition, kind == Kind.TURN ? anchor : 0L);
  }

  /**
   * Whether something that happened then belongs to the round in which it is usual at that time.
   */
  static boolean isNear(long time, long usual, long period) {
    return time >= usual - period / 4 && time < usual + period - period / 4;
  }
}
