package dev.wakeline.collector.flows;

import com.google.common.base.Ascii;
import dev.wakeline.collector.workflow.FlowRun;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An execution as lists show it. What is null is not known, or has not happened.
 *
 * @param scheduled whether a schedule started it, and not a person
 * @param nominalAt the time that it stands for
 */
public record ExecutionSummary(
    String id,
    String flow,
    String cluster,
    String state,
    Instant submittedAt,
    @Nullable Instant startedAt,
    @Nullable Instant endedAt,
    @Nullable String submittedBy,
    @Nullable Boolean scheduled,
    @Nullable Instant nominalAt,
    @Nullable String link) {

  public static ExecutionSummary of(FlowRun run) {
    return new ExecutionSummary(
        run.id(),
        run.flow().name(),
        run.cluster(),
        Ascii.toLowerCase(run.state().name()),
        run.submittedAt(),
        run.startedAt(),
        run.endedAt(),
        run.submittedBy(),
        run.scheduled(),
        run.nominalAt(),
        run.link());
  }
}
