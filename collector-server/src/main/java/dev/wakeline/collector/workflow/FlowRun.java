package dev.wakeline.collector.workflow;

import static com.google.common.base.Preconditions.checkArgument;

import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a flow. What is null is not known, or has not happened.
 *
 * @param execution the scheduler's id for it
 * @param readAt when the scheduler said this
 * @param scheduled whether a schedule started it, and not a person
 * @param nominalAt the time that it stands for
 * @param parent the scheduler's id for the execution of which it is a sub-flow
 */
public record FlowRun(
    FlowRef flow,
    String cluster,
    String execution,
    ExecutionState state,
    Instant readAt,
    Instant submittedAt,
    @Nullable Instant startedAt,
    @Nullable Instant endedAt,
    @Nullable String submittedBy,
    @Nullable Boolean scheduled,
    @Nullable Instant nominalAt,
    @Nullable String parent,
    @Nullable String link) {

  static FlowRun of(Execution reading, String cluster) {
    checkArgument(!reading.getId().isBlank(), "The execution has no id.");
    return new FlowRun(
        FlowRef.of(reading.getFlow()),
        cluster,
        reading.getId(),
        reading.getState(),
        Instant.ofEpochMilli(reading.getReadAt()),
        Instant.ofEpochMilli(reading.getSubmittedAt()),
        Times.instantOrNull(reading.getStartedAt().orElse(null)),
        Times.instantOrNull(reading.getEndedAt().orElse(null)),
        reading.getSubmittedBy().orElse(null),
        reading.getScheduled().orElse(null),
        Times.instantOrNull(reading.getNominalAt().orElse(null)),
        reading.getParent().orElse(null),
        Links.keep(reading.getLink()));
  }

  /** Such as azkaban:41. */
  public String id() {
    return id(flow.scheduler(), execution);
  }

  public static String id(String scheduler, String execution) {
    return scheduler + ":" + execution;
  }

  /** Such as azkaban:41/clean:orders/0. It is the same whenever and however it is read. */
  public String idOf(Attempt attempt) {
    return id() + "/" + attempt.path() + "/" + attempt.number();
  }

  /** The flow is a part of it, so that a scheduler that is set up anew overwrites less. */
  long key() {
    return Keys.of(flow.name(), cluster, execution);
  }
}
