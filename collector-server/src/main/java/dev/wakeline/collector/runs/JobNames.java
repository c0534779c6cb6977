package dev.wakeline.collector.runs;

import static java.util.function.Predicate.not;

import dev.wakeline.collector.workflow.FlowRef;
import dev.wakeline.events.Run;
import dev.wakeline.events.SchedulerJob;
import java.util.Optional;

/** The name that a job keeps from one of its runs to the next. */
public final class JobNames {
  private JobNames() {}

  /** The scheduler's job, else the value of wakeline.job. */
  public static Optional<String> of(Run run) {
    return run.getSchedulerJob()
        .flatMap(JobNames::of)
        .or(() -> run.getJob().filter(name -> !name.isBlank()));
  }

  /** Such as azkaban:shop/daily/load_orders. Empty if only the execution is known. */
  public static Optional<String> of(SchedulerJob job) {
    String name =
        FlowRef.name(
            job.getScheduler(),
            job.getProject().orElse(null),
            job.getFlow().orElse(null),
            job.getJob().orElse(null));
    return Optional.of(name).filter(not(FlowRef.name(job.getScheduler())::equals));
  }
}
