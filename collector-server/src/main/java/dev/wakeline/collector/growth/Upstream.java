package dev.wakeline.collector.growth;

import com.google.common.primitives.Ints;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.runs.Transferred;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Work;
import java.time.Clock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a drop in rows to the first table that shows it. */
final class Upstream {
  private static final int MAX_INPUTS = 20;
  private static final int MAX_TABLES = 60;
  private static final int MAX_BATCHES_READ = 400;

  /** An input, with its batch if it has one. */
  private record Source(Dataset dataset, Step.Input input, Batches.@Nullable Placed placed) {}

  private final Batches batches;
  private final Datasets datasets;
  private final Runs runs;
  private final Set<List<Object>> seen = new HashSet<>();
  private final Map<String, RunView> shown = new HashMap<>();
  private int tables;
  private boolean cut;

  Upstream(Batches batches, Sql sql, Clock clock) {
    this.batches = batches;
    this.datasets = new Datasets(sql);
    this.runs = new Runs(sql, clock);
  }

  /** The batch's own step and, if it falls short, those up to the furthest that does too. */
  List<Step> from(Dataset table, Batches.Placed placed) {
    seen.add(List.of(table.id(), placed.batch().label()));
    List<Read> reads = readsOf(table, placed.slot());
    int room = Math.max(0, Math.min(MAX_INPUTS, MAX_TABLES - tables));
    cut |= reads.size() > room;
    List<Source> sources = reads.stream().limit(room).map(read -> sourceOf(read)).toList();
    tables += sources.size();
    Step step =
        new Step(
            table.urn(),
            table.incarnation(),
            placed.batch(),
            sources.stream().map(Source::input).toList(),
            reads.size());
    boolean follows = seen.size() > 1 || placed.batch().fallsShort();
    return Stream.concat(Stream.of(step), (follows ? dropAbove(sources) : List.<Step>of()).stream())
        .toList();
  }

  /** A table whose rows are not known may pass a drop on, so the search goes through it. */
  private List<Step> dropAbove(List<Source> sources) {
    for (boolean sure : List.of(true, false)) {
      for (Source source : sources) {
        Batches.Placed placed = source.placed();
        if (placed != null
            && (sure ? isDrop(placed.batch()) : placed.batch().level() == null)
            && !seen.contains(List.of(source.dataset().id(), placed.batch().label()))) {
          List<Step> steps = from(source.dataset(), placed);
          if (sure || steps.size() > 1) {
            return steps;
          }
        }
      }
    }
    return List.of();
  }

  private static boolean isDrop(Batch batch) {
    return batch.fallsShort()
        || (batch.missing() && batch.partition() != null && batch.usual() != null);
  }

  boolean wasCut() {
    return cut;
  }

  private record Read(Work work, Work.Use use) {}

  /** Of each input, the last read that led to what the batch holds. */
  private static List<Read> readsOf(Dataset table, Slot slot) {
    Map<DatasetId, Read> reads = new LinkedHashMap<>();
    for (Work work :
        WrittenRows.in(table.id(), slot.made().partition(), slot.successes()).writers()) {
      work.reads().stream()
          .filter(
              use ->
                  work.writesTo(table.id()).anyMatch(put -> put.sources().contains(use.dataset())))
          .forEach(use -> reads.put(use.dataset(), new Read(work, use)));
    }
    return List.copyOf(reads.values());
  }

  private Source sourceOf(Read read) {
    Dataset dataset = datasets.get(read.use().dataset());
    long time = read.work().startedAt();
    Slice slice = read.use().slice();
    List<Stamp> stamps =
        slice.isListed()
            ? slice.named().stream()
                .flatMap(name -> Stamp.of(name).stream())
                .filter(stamp -> stamp.isDateFor(read.work()))
                .toList()
            : List.of();
    long back =
        stamps.stream().mapToLong(stamp -> stamp.stepsTo(time + Slot.DAY) + 1).max().orElse(1);
    List<Batches.Placed> latest =
        batches.placedAt(
            dataset.id(),
            Ints.constrainToRange(Ints.saturatedCast(back), 1, MAX_BATCHES_READ),
            time);
    List<Batches.Placed> found =
        stamps.isEmpty()
            ? latest
            : latest.stream().filter(one -> isIn(slice, one.batch())).toList();
    Optional<Batches.Placed> chosen =
        found.stream()
            .filter(one -> isDrop(one.batch()))
            .findFirst()
            .or(() -> found.stream().findFirst());
    Long inAll = found.isEmpty() || back > MAX_BATCHES_READ ? null : Long.valueOf(0);
    for (Batches.Placed one : found) {
      inAll = Found.sum(inAll, one.batch().rows());
    }
    return new Source(
        dataset,
        new Step.Input(
            dataset.urn(),
            dataset.incarnation(),
            rowsRead(read.work(), dataset),
            chosen.map(Batches.Placed::batch).orElse(null),
            found.size(),
            inAll,
            stamps.isEmpty() && chosen.filter(one -> one.batch().partition() != null).isPresent()),
        chosen.orElse(null));
  }

  private static boolean isIn(Slice slice, Batch batch) {
    return batch.partition() != null
        && slice.meets(Slice.of(PartitionName.of(batch.partition()))) == Overlap.YES;
  }

  private @Nullable Long rowsRead(Work work, Dataset input) {
    RunView run = shown.computeIfAbsent(work.id(), runs::get);
    Transferred transfer = run.transfer();
    if (transfer != null && run.inputs().size() == 1) {
      return transfer.recordsRead();
    }
    return run.inputs().stream()
        .filter(one -> one.urn().equals(input.urn()) && one.incarnation() == input.incarnation())
        .findFirst()
        .map(RunView.InputView::rows)
        .orElse(null);
  }
}
