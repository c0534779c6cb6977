package dev.wakeline.scheduler.azkaban;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import azkaban.executor.ExecutableFlow;
import azkaban.executor.ExecutableFlowBase;
import azkaban.executor.ExecutableNode;
import azkaban.executor.ExecutionAttempt;
import azkaban.executor.Status;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.scheduler.sending.SentExecution;
import dev.wakeline.scheduler.sending.Unreadable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The names, states and times in an execution's flow_data. Nothing else of it is kept. */
final class FlowData {
  private static final String FORGIVEN =
      "The flow went on, since the job has job.succeed.on.failure.";

  final List<JobAttempt> attempts = new ArrayList<>();
  final Nodes nodes = new Nodes();
  final Optional<String> project;
  final boolean mayHaveFlowTrigger;

  /** What later versions of Azkaban record: schedule, event, adhoc or retry. */
  final String source;

  private final int id;
  private final boolean over;
  private final Links links;

  FlowData(ObjectNode json, int id, boolean over, Links links) throws Unreadable {
    this.id = id;
    this.over = over;
    this.links = links;
    json.putNull(ExecutableFlow.EXECUTIONOPTIONS_PARAM).remove(ExecutableFlow.SLAOPTIONS_PARAM);
    ExecutableFlow flow = ExecutableFlow.createExecutableFlowFromObject(StoredJson.plain(json));
    project = Optional.ofNullable(flow.getProjectName());
    mayHaveFlowTrigger = flow.getAzkabanFlowVersion() >= 2;
    source = json.path("executionSource").asText();
    add(flow, List.of());
    attempts.sort(Comparator.comparing(JobAttempt::getPath).thenComparing(JobAttempt::getAttempt));
  }

  /** Azkaban takes a number that it does not know for READY. */
  static ExecutionState state(int number) {
    Status status = Status.fromInteger(number);
    return status.getNumVal() == number ? state(status) : ExecutionState.UNKNOWN;
  }

  private static ExecutionState state(Status status) {
    return switch (status) {
      case READY, PREPARING, QUEUED -> ExecutionState.WAITING;
      case RUNNING, KILLING, FAILED_FINISHING -> ExecutionState.RUNNING;
      case PAUSED -> ExecutionState.PAUSED;
      case SUCCEEDED -> ExecutionState.SUCCEEDED;
      case FAILED, FAILED_SUCCEEDED -> ExecutionState.FAILED;
      case KILLED -> ExecutionState.KILLED;
      case CANCELLED -> ExecutionState.CANCELLED;
      case SKIPPED, DISABLED -> ExecutionState.SKIPPED;
    };
  }

  /** Azkaban writes -1 for a time that has not come. */
  static @Nullable Long time(long millis) {
    return millis > 0 ? millis : null;
  }

  private void add(ExecutableFlowBase flow, List<String> holders) throws Unreadable {
    for (ExecutableNode node : flow.getExecutableNodes()) {
      String subFlow =
          node instanceof ExecutableFlowBase inner ? Strings.nullToEmpty(inner.getFlowId()) : null;
      List<String> names =
          nodes.add(
              holders, requireNonNull(node.getId()), node.getType(), subFlow, node.getInNodes());
      String path = Nodes.path(names);
      List<ExecutionAttempt> tries =
          new ArrayList<>(requireNonNullElse(node.getPastAttemptList(), List.of()));
      if (node.getStatus() != Status.READY || node.getAttempt() > 0) {
        tries.add(new ExecutionAttempt(node.getAttempt(), node));
      }
      tries.forEach(attempt -> attempts.add(attempt(path, attempt, /* hasLog= */ subFlow == null)));
      if (node instanceof ExecutableFlowBase inner) {
        add(inner, names);
      }
    }
  }

  private JobAttempt attempt(String path, ExecutionAttempt attempt, boolean hasLog) {
    ExecutionState state = state(attempt.getStatus());
    // Azkaban gives a job that never ran the time of that decision, as both start and end.
    boolean ran =
        state != ExecutionState.CANCELLED
            && state != ExecutionState.SKIPPED
            && attempt.getStartTime() > 0;
    return new JobAttempt(
        path,
        attempt.getAttempt(),
        over && SentExecution.isUnfinished(state) ? ExecutionState.UNKNOWN : state,
        ran ? attempt.getStartTime() : null,
        time(attempt.getEndTime()),
        attempt.getStatus() == Status.FAILED_SUCCEEDED ? FORGIVEN : null,
        List.of(),
        null,
        ran && hasLog ? links.attempt(id, path, attempt.getAttempt()) : null);
  }
}
