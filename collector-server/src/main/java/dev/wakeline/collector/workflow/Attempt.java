package dev.wakeline.collector.workflow;

import static com.google.common.base.Preconditions.checkArgument;

import dev.wakeline.collector.store.Times;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.JobAttempt;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One try of a node in an execution.
 *
 * @param number from 0
 * @param endedAt null also if the scheduler gave one before the start
 * @param subExecution the scheduler's id for a sub-flow's own execution
 */
public record Attempt(
    String path,
    int number,
    ExecutionState state,
    @Nullable Instant startedAt,
    @Nullable Instant endedAt,
    @Nullable String failure,
    List<String> applicationIds,
    @Nullable String subExecution,
    @Nullable String link) {

  static Attempt of(JobAttempt attempt) {
    checkArgument(attempt.getAttempt() >= 0, "Attempts count from 0.");
    return new Attempt(
        attempt.getPath(),
        attempt.getAttempt(),
        attempt.getState(),
        Times.instantOrNull(attempt.getStartedAt().orElse(null)),
        Times.instantOrNull(
            attempt
                .getEndedAt()
                .filter(end -> end >= attempt.getStartedAt().orElse(end))
                .orElse(null)),
        attempt.getFailure().orElse(null),
        List.copyOf(attempt.getApplicationIds()),
        attempt.getSubExecution().orElse(null),
        Links.keep(attempt.getLink()));
  }

  /** Azkaban gives a start to a job that it only cancels or skips. */
  public boolean ran() {
    return startedAt != null
        && state != ExecutionState.CANCELLED
        && state != ExecutionState.SKIPPED;
  }

  /** Having no end is not enough: a scheduler may lose the end of a job that it kills. */
  public boolean goesOnIn(FlowRun execution) {
    return endedAt == null
        && execution.endedAt() == null
        && (state == ExecutionState.RUNNING || state == ExecutionState.PAUSED);
  }

  public Optional<Duration> took() {
    return startedAt == null || endedAt == null
        ? Optional.empty()
        : Optional.of(Duration.between(startedAt, endedAt));
  }
}
