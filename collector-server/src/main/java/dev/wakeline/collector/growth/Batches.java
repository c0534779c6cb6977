package dev.wakeline.collector.growth;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Works;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Each table's rows, batch by batch, beside the usual. Lists have the newest first. */
public final class Batches {
  /** A partition further back than this is not searched for. */
  private static final int MAX_BACK = 400;

  /** A batch, with the runs behind it. */
  record Placed(Batch batch, Slot slot) {}

  private final Sql sql;
  private final long now;
  private final ZoneId zone;
  private final Works works;

  public Batches(Sql sql, Clock clock) {
    this.sql = sql;
    this.now = clock.millis();
    this.zone = Billing.read(sql).timeZone();
    this.works = new Works(sql, Clock.fixed(Instant.ofEpochMilli(now), ZoneOffset.UTC));
  }

  /** The newest may be one that is overdue, and so {@link Batch#missing}. */
  public List<Batch> latest(Dataset table, int count) {
    return placed(table.id(), count).stream().map(Placed::batch).toList();
  }

  /** The batch that holds the partition. */
  public Optional<Batch> find(Dataset table, PartitionName partition) {
    long back = Stamp.of(partition).map(stamp -> stamp.stepsTo(now + Slot.DAY) + 1).orElse(1L);
    return latest(table, (int) Math.max(1, Math.min(MAX_BACK, back))).stream()
        .filter(
            batch ->
                batch.partition() == null
                    ? partition.equals(PartitionName.ALL)
                    : PartitionName.of(batch.partition()).covers(partition))
        .findFirst();
  }

  List<Placed> placed(DatasetId table, int count) {
    // An engine's clock may be ahead of ours.
    return placed(table, count, new Slots(table, now, now + Slot.DAY, zone, works, sql), now);
  }

  /** As a run found them that began at the time. */
  List<Placed> placedAt(DatasetId table, int count, long time) {
    return placed(table, count, new Slots(table, time, time, zone, works, sql), time);
  }

  private List<Placed> placed(DatasetId table, int count, Slots history, long time) {
    List<Slot> slots = history.latest(period -> count + UsualRows.reach(period));
    Figures figures = new Figures(table, slots, zone, time);
    return IntStream.range(0, Math.min(count, slots.size()))
        .mapToObj(at -> new Placed(figures.batchAt(at), slots.get(at)))
        .toList();
  }

  /** Without figures, and so without the weeks before them. */
  List<Slot> slotsOfDays(DatasetId table, int days) {
    return new Slots(table, now, now + Slot.DAY, zone, works, sql)
        .latest(period -> (int) Math.min(Slots.MAX_RUNS, days * Slot.DAY / period + 2));
  }

  ZoneId zone() {
    return zone;
  }
}
