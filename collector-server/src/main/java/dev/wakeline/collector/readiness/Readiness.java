package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.timeline.BlindSpot;
import dev.wakeline.collector.work.Contact;
import dev.wakeline.collector.work.JobInExecution;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a table or a partition is ready, and what holds it up.
 *
 * @param blocker the first that is not ready, which may be the target; null if it is, or none is
 *     known
 * @param alsoNotReady others that wait for nothing but themselves, of {@code alsoNotReadyCount}
 * @param criticalPath the first first
 * @param spent the sum of its legs; null if it has none
 */
public record Readiness(
    Instant now,
    Stage target,
    @Nullable Stage blocker,
    List<Stage> alsoNotReady,
    int alsoNotReadyCount,
    List<Leg> criticalPath,
    @Nullable TimeSpent spent,
    boolean truncated,
    List<BlindSpot> blindSpots,
    int blindSpotCount) {

  /**
   * A partition, or tonight's turn of a table. What is null is not known, or does not apply.
   *
   * @param inferred whether only the time of day ties it to its waiter, or its run to its partition
   * @param since when it came into its state
   * @param usualRounds how many earlier ones {@code usualReadyAt} rests on
   * @param late whether it was ready, or is still awaited, well after that
   * @param schedulerJob with no execution if that has not begun
   * @param waitsFor the scheduler's job that holds it back
   * @param askedAt when YARN or the scheduler last told of it, if its state rests on their word
   * @param contacts the one to call first
   */
  public record Stage(
      Urn urn,
      int incarnation,
      boolean dropped,
      @Nullable String partition,
      State state,
      String detail,
      boolean inferred,
      @Nullable Instant since,
      @Nullable Instant usualReadyAt,
      int usualRounds,
      @Nullable Boolean late,
      @Nullable String runId,
      @Nullable String failure,
      @Nullable String applicationId,
      @Nullable String job,
      @Nullable JobInExecution schedulerJob,
      @Nullable JobInExecution waitsFor,
      @Nullable Instant askedAt,
      List<Contact> contacts) {
    public String label() {
      return urn.label() + (partition == null ? "" : " " + partition);
    }
  }

  /**
   * One step of the critical path.
   *
   * @param stage null for a scheduler's job that writes nothing on the path
   * @param spent null if its turn has not come
   */
  public record Leg(
      @Nullable Stage stage,
      @Nullable JobInExecution schedulerJob,
      List<Stretch> stretches,
      @Nullable TimeSpent spent,
      @Nullable TimeSpent usual) {
    public String label() {
      return stage != null ? stage.label() : "job " + requireNonNull(schedulerJob).job();
    }
  }

  /** Time spent on one thing. */
  public record Stretch(TimeSpent.Kind kind, Instant from, Instant until) {
    public long millis() {
      return Duration.between(from, until).toMillis();
    }
  }
}
