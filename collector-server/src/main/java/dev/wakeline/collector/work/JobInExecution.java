package dev.wakeline.collector.work;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler's job in one execution. What is null is not known.
 *
 * @param attempt from 0
 * @param listed whether the scheduler has told of the job, which then has a page here
 * @param executionId such as azkaban:41, if the scheduler has told of it
 * @param cluster that of its execution
 * @param link the nearest page in the scheduler: the attempt's, the execution's or the flow's
 */
public record JobInExecution(
    String name,
    String scheduler,
    @Nullable String project,
    @Nullable String flow,
    @Nullable String job,
    @Nullable String execution,
    @Nullable Integer attempt,
    boolean listed,
    @Nullable String executionId,
    @Nullable String cluster,
    @Nullable String link,
    @Nullable Instant nextRunAt) {

  /** Such as "execution 41, attempt 2". People count attempts from 1. */
  public String executionInWords() {
    return execution == null
        ? ""
        : "execution " + execution + (attempt == null ? "" : ", attempt " + (attempt + 1L));
  }
}
