package dev.wakeline.scheduler.sending;

import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.polling.Round;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the collector has been told of an execution that is still followed. */
public record SentExecution(
    @Nullable String project,
    String flow,
    long submittedAt,
    long readAt,
    String header,
    String nodes,
    Map<String, Attempt> attempts) {
  private static final Set<ExecutionState> UNFINISHED =
      EnumSet.of(ExecutionState.WAITING, ExecutionState.RUNNING, ExecutionState.PAUSED);
  private static final int MAX_ATTEMPT_CHARS_PER_EVENT = 500_000;

  /** Its key is its number, a space and its path. */
  public record Attempt(ExecutionState state, String digest) {}

  public static boolean isUnfinished(ExecutionState state) {
    return UNFINISHED.contains(state);
  }

  /** Sends what is new in a whole reading. One without nodes takes back no attempt. */
  public static SentExecution send(Round round, @Nullable SentExecution before, Execution reading)
      throws IOException {
    Execution bare =
        new Execution(
            reading.getFlow(),
            reading.getId(),
            0L,
            reading.getState(),
            reading.getSubmittedAt(),
            reading.getStartedAt().orElse(null),
            reading.getEndedAt().orElse(null),
            reading.getSubmittedBy().orElse(null),
            reading.getScheduled().orElse(null),
            reading.getNominalAt().orElse(null),
            reading.getParent().orElse(null),
            List.of(),
            List.of(),
            reading.getLink().orElse(null));
    String header = Digest.of(bare);
    String knownNodes = before == null ? "" : before.nodes;
    String nodes = reading.getNodes().isEmpty() ? knownNodes : Digest.of(reading.getNodes());
    Map<String, Attempt> attempts = new HashMap<>(before == null ? Map.of() : before.attempts);
    List<JobAttempt> changed = update(attempts, reading);
    if (before != null
        && header.equals(before.header)
        && nodes.equals(knownNodes)
        && changed.isEmpty()) {
      return before;
    }
    long readAt =
        before == null ? reading.getReadAt() : Math.max(reading.getReadAt(), before.readAt + 1);
    List<FlowNode> unsent = nodes.equals(knownNodes) ? List.of() : reading.getNodes();
    for (List<JobAttempt> part : parts(changed)) {
      Execution event =
          Execution.newBuilder(bare).setReadAt(readAt).setNodes(unsent).setAttempts(part).build();
      round.emit(event);
      unsent = List.of();
    }
    FlowName name = reading.getFlow();
    return new SentExecution(
        name.getProject().orElse(null),
        name.getFlow(),
        reading.getSubmittedAt(),
        readAt,
        header,
        nodes,
        attempts);
  }

  /** For one that the scheduler forgot before its end was read, or it would run for ever. */
  public void abandon(Round round, String scheduler, String id, long now) throws IOException {
    send(
        round,
        this,
        Execution.newBuilder()
            .setFlow(new FlowName(scheduler, project, flow))
            .setId(id)
            .setReadAt(now)
            .setState(ExecutionState.UNKNOWN)
            .setSubmittedAt(submittedAt)
            .build());
  }

  /** Brings the known attempts up to the reading, and returns those to send. */
  private static List<JobAttempt> update(Map<String, Attempt> known, Execution reading) {
    Map<String, JobAttempt> current = new LinkedHashMap<>();
    reading
        .getAttempts()
        .forEach(attempt -> current.put(attempt.getAttempt() + " " + attempt.getPath(), attempt));
    known.forEach(
        (key, attempt) -> {
          if (!current.containsKey(key)) {
            withdrawn(attempt.state, reading)
                .ifPresent(state -> current.put(key, bareAttempt(key, state)));
          }
        });
    List<JobAttempt> changed = new ArrayList<>();
    current.forEach(
        (key, attempt) -> {
          Attempt now = new Attempt(attempt.getState(), Digest.of(attempt));
          Attempt earlier = known.put(key, now);
          // Oozie forgets why an attempt failed once the next has begun.
          boolean knowsLess =
              earlier != null
                  && earlier.state == ExecutionState.FAILED
                  && now.state == ExecutionState.FAILED
                  && attempt.getFailure().isEmpty();
          if (!now.equals(earlier) && !knowsLess) {
            changed.add(attempt);
          }
        });
    return changed;
  }

  /** What to say of an attempt that a reading no longer has. */
  private static Optional<ExecutionState> withdrawn(ExecutionState was, Execution reading) {
    boolean whole = !reading.getNodes().isEmpty();
    boolean over = !isUnfinished(reading.getState());
    if (whole && !over && (was == ExecutionState.CANCELLED || was == ExecutionState.SKIPPED)) {
      // Azkaban's "retry failed" gives such a job another chance, under the same number.
      return Optional.of(ExecutionState.WAITING);
    }
    boolean lost = over || (whole && was != ExecutionState.WAITING);
    return isUnfinished(was) && lost ? Optional.of(ExecutionState.UNKNOWN) : Optional.empty();
  }

  private static JobAttempt bareAttempt(String key, ExecutionState state) {
    int space = key.indexOf(' ');
    return JobAttempt.newBuilder()
        .setPath(key.substring(space + 1))
        .setAttempt(Integer.parseInt(key.substring(0, space)))
        .setState(state)
        .build();
  }

  /** At least one, and each small enough for an event. */
  private static List<List<JobAttempt>> parts(List<JobAttempt> attempts) {
    List<List<JobAttempt>> parts = new ArrayList<>();
    int start = 0;
    int chars = 0;
    for (int i = 0; i < attempts.size(); i++) {
      if (chars > MAX_ATTEMPT_CHARS_PER_EVENT) {
        parts.add(attempts.subList(start, i));
        start = i;
        chars = 0;
      }
      chars += attempts.get(i).toString().length();
    }
    parts.add(attempts.subList(start, attempts.size()));
    return parts;
  }
}
