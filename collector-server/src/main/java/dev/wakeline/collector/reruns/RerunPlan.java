package dev.wakeline.collector.reruns;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.timeline.BlindSpot;
import dev.wakeline.collector.work.Contact;
import dev.wakeline.collector.work.JobInExecution;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to run again after bad data, in order. Nothing is started.
 *
 * @param summary says which version was taken to be bad, and whether it is still there
 * @param replacedBy the run that took the last of the bad version away; null while some is there
 * @param versions the newest writes of the partition, and the bad ones
 * @param leftOut runs whose bad output is gone, and that no step needs
 * @param queries how many runs with no job and no output read bad data, or may have
 */
public record RerunPlan(
    Urn urn,
    int incarnation,
    @Nullable String partition,
    List<String> summary,
    @Nullable String replacedBy,
    List<Version> versions,
    int versionCount,
    List<Step> steps,
    Estimate estimate,
    List<LeftOut> leftOut,
    int queries,
    boolean truncated,
    List<BlindSpot> blindSpots,
    int blindSpotCount,
    @JsonUnwrapped Billing billing) {

  /** One write of the partition. */
  public record Version(
      String runId, Instant writtenAt, boolean bad, @Nullable String job, @Nullable String user) {}

  /**
   * One run to repeat, with the time and cost that it had.
   *
   * @param after the numbers of the steps that must end first
   * @param runId null, like {@code startedAt}, if it is only declared
   * @param sameJobAs an earlier step that was part of the same run of its scheduler's job
   */
  public record Step(
      int number,
      List<Integer> after,
      Basis basis,
      @Nullable String runId,
      @Nullable Instant startedAt,
      @Nullable String job,
      @Nullable JobInExecution schedulerJob,
      @Nullable Integer sameJobAs,
      List<Place> reads,
      List<Place> writes,
      @Nullable Long millis,
      @Nullable Cost cost,
      List<Contact> owners,
      List<Warning> warnings) {}

  /**
   * Where bad data is or was.
   *
   * @param partitions the first few of {@code partitionCount}
   * @param export the kind of system outside the warehouse that holds it, such as mysql or report
   */
  public record Place(
      Urn urn,
      int incarnation,
      List<String> partitions,
      int partitionCount,
      @Nullable String export) {
    /** Such as "dt=2026-03-08, dt=2026-03-09 and 5 more". */
    public String partitionsInWords() {
      int more = partitionCount - partitions.size();
      return String.join(", ", partitions) + (more > 0 ? " and " + more + " more" : "");
    }
  }

  /** Why a plain rerun is not enough. */
  public record Warning(String kind, String text) {}

  /**
   * From the runs as they were. Each figure is null if it is known for no step, and too low if it
   * is not known for some.
   */
  public record Estimate(
      @Nullable Long longestChainMillis,
      @Nullable Long totalMillis,
      int stepsWithoutTime,
      @Nullable Cost cost,
      int stepsWithoutCost) {}

  /** {@code replacedBy} is null if its output has been dropped. */
  public record LeftOut(
      String runId, @Nullable String job, List<Place> writes, @Nullable String replacedBy) {}
}
