package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whom a change concerns.
 *
 * @param jobs the worst first, and the nearest first among those
 * @param truncated whether a limit left any out
 */
public record Impact(List<Job> jobs, boolean truncated) {
  /** What the change does to a job. */
  public enum Outcome {
    WILL_BREAK,
    MAY_BREAK,
    NOT_AFFECTED;

    public String inWords() {
      return lowerCase().replace('_', ' ');
    }

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * A job's making of one target, a view, or a query that only reads.
   *
   * @param urn the target or view; null for a query that only reads
   * @param label the job in words, such as "job nightly_orders" or "view definition"
   * @param owner that of the target, or of a declared script
   * @param user who last ran it
   * @param scheduled whether it has a name, has recurred, or is a view
   * @param reason why, with the resolver's error quoted if there is one
   * @param columns those of the target that derive from a changed column
   * @param depth 1 if it uses the changed table itself
   * @param nextRunAround when its flow is scheduled to start, else an estimate from its past runs;
   *     null if they show no rhythm
   * @param declaration its name, if it is known by that. It then has no run.
   * @param nextRunScheduled whether that time is the scheduler's, and no estimate
   * @param flowOwners those whom the scheduler names for its flow
   */
  public record Job(
      Outcome outcome,
      @Nullable Urn urn,
      String label,
      @Nullable String owner,
      @Nullable String user,
      boolean scheduled,
      String reason,
      List<String> columns,
      int depth,
      @Nullable String runId,
      @Nullable Instant lastRunAt,
      @Nullable Instant nextRunAround,
      @Nullable String declaration,
      boolean nextRunScheduled,
      List<String> flowOwners) {
    /** A stored alert may have no owners of flows. */
    public Job {
      flowOwners = requireNonNullElse(flowOwners, List.of());
    }

    /** For one of a stored alert, whose reason may quote SQL. */
    public Job shown() {
      String why = StoredText.sentence(reason, Origin.UNKNOWN).shown();
      return new Job(
          outcome,
          urn,
          label,
          owner,
          user,
          scheduled,
          why,
          columns,
          depth,
          runId,
          lastRunAt,
          nextRunAround,
          declaration,
          nextRunScheduled,
          flowOwners);
    }
  }

  /** Those that will or may break. */
  public List<Job> affected() {
    return jobs.stream().filter(job -> job.outcome() != Outcome.NOT_AFFECTED).toList();
  }
}
