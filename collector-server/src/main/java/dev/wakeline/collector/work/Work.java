package dev.wakeline.collector.work;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.Fate;
import dev.wakeline.collector.runs.Transferred;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.events.WriteMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run, as the slices that it read and wrote.
 *
 * @param endedAt the present for one that is running, and its last sign of life for one that is
 *     lost
 * @param partial whether reads or writes may be missing
 */
public record Work(
    String id,
    Origin origin,
    Fate fate,
    long startedAt,
    long endedAt,
    boolean partial,
    List<Use> reads,
    List<Put> writes) {

  public static final Comparator<Work> BY_START =
      Comparator.comparingLong(Work::startedAt).thenComparing(Work::id);
  public static final Comparator<Work> BY_END =
      Comparator.comparingLong(Work::endedAt).thenComparing(BY_START);

  /** {@code job} is the scheduler's job, else the value of wakeline.job. */
  public record Origin(
      @Nullable String job,
      @Nullable SchedulerJob scheduled,
      @Nullable String user,
      String cluster,
      String session) {
    /** The same for the runs of one job, or of one user who has named none. */
    public String maker() {
      return job == null ? "user " + user : "job " + job;
    }
  }

  /** A read. */
  public record Use(DatasetId dataset, Slice slice, boolean throughTemporary) {}

  /**
   * A write of data, or an emptying.
   *
   * @param fixed the part of the partition's name that the statement fixed
   * @param refill whether it appended to what its session had just emptied
   * @param atomic whether nothing of it arrives if the run fails
   * @param sources those of the run's reads that lead here
   */
  public record Put(
      DatasetId dataset,
      Slice slice,
      WriteMode mode,
      PartitionName fixed,
      boolean refill,
      boolean atomic,
      Set<DatasetId> sources,
      Count count) {
    public boolean fills() {
      return Write.fills(mode);
    }

    public boolean replaces() {
      return mode == WriteMode.OVERWRITE || !fills();
    }
  }

  /**
   * How many rows a write brought. Writes with equal counts are one output under several names.
   *
   * @param shard the shard that took them, if the dataset is a logical table
   * @param transfer what the run counted, if it copies records
   */
  public record Count(
      int output, @Nullable Urn shard, @Nullable Long rows, @Nullable Transferred transfer) {
    public static final Count UNKNOWN = new Count(0, null, null, null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Work work && id.equals(work.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  public boolean succeeded() {
    return fate.status() == RunStatus.SUCCEEDED;
  }

  /** Not so if it only sent no end, since it may then have succeeded. */
  public boolean failed() {
    return !succeeded() && !running() && !fate.lost();
  }

  public boolean running() {
    return fate.isOpen();
  }

  public Optional<Use> readOf(DatasetId dataset) {
    return reads.stream().filter(use -> use.dataset().equals(dataset)).findFirst();
  }

  public Stream<Put> writesTo(DatasetId dataset) {
    return writes.stream().filter(put -> put.dataset().equals(dataset));
  }
}
