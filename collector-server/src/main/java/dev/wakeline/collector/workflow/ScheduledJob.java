package dev.wakeline.collector.workflow;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A job that a scheduler has, or had.
 *
 * @param dag the last of its flow that held it
 * @param removedAt when it left its flow, or its flow the scheduler
 */
public record ScheduledJob(Workflow flow, Dag dag, Node node, @Nullable Instant removedAt) {
  public String name() {
    return flow.ref().jobName(node.path());
  }

  /** When its flow starts next. */
  public Optional<Instant> nextRunAfter(Instant now) {
    return removedAt == null ? flow.nextRunAfter(now) : Optional.empty();
  }

  /** The names of the jobs that must end just before it can start. */
  public List<String> waitsFor() {
    return namesOf(dag.jobsBefore(node));
  }

  public List<String> waitedForBy() {
    return namesOf(dag.jobsAfter(node));
  }

  private List<String> namesOf(List<Node> jobs) {
    return jobs.stream().map(job -> flow.ref().jobName(job.path())).toList();
  }
}
