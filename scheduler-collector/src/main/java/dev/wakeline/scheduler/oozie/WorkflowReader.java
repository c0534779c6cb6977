package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.http.Unavailable;
import dev.wakeline.scheduler.sending.Progress;
import dev.wakeline.scheduler.sending.SentExecution;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Sends the workflows that have changed, the oldest change first, and follows those that run. */
final class WorkflowReader {
  /** A change may be stamped a while before it is committed, or by another server's clock. */
  private static final long RELISTED_MILLIS = Duration.ofMinutes(10).toMillis();

  /** The actions of a killed workflow end after it. */
  private static final long SETTLING_MILLIS = Duration.ofMinutes(10).toMillis();

  private static final int MAX_LISTED_AT_ONCE = 50_000;
  private static final int MAX_UNREAD = 1_000;
  private static final int MAX_NUMBERED = 5_000;

  private final OozieApi api;
  private final Flows flows;
  private final Checkpoint checkpoint;
  private final Round round;
  private final Progress progress;
  private final Clock clock;

  WorkflowReader(
      OozieApi api,
      Flows flows,
      Checkpoint checkpoint,
      Round round,
      Progress progress,
      Clock clock) {
    this.api = api;
    this.flows = flows;
    this.checkpoint = checkpoint;
    this.round = round;
    this.progress = progress;
    this.clock = clock;
  }

  void read() throws IOException, InterruptedException {
    Set<String> followed = new TreeSet<>(checkpoint.unfinished.keySet());
    followed.addAll(checkpoint.unread);
    List<Listed> changed;
    do {
      changed = changed();
      Deque<Listed> recent = new ArrayDeque<>();
      for (Listed listed : changed) {
        followed.remove(listed.id());
        read(listed.id());
        checkpoint.recent.put(listed.id(), listed);
        recent.add(listed);
        // One that is dated in the future must not hide all that comes until then.
        checkpoint.modifiedUntil =
            Math.max(checkpoint.modifiedUntil, Math.min(listed.modifiedAt(), clock.millis()));
        while (!recent.isEmpty() && isOld(recent.getFirst())) {
          checkpoint.recent.remove(recent.remove().id());
        }
        progress.step();
      }
      checkpoint.recent.values().removeIf(this::isOld);
    } while (changed.size() == MAX_LISTED_AT_ONCE);
    for (String id : followed) {
      read(id);
      progress.step();
    }
  }

  /** The oldest of those that are not known as they are listed, in the order of their change. */
  private List<Listed> changed() throws IOException, InterruptedException {
    Map<String, Listed> newestFirst = new LinkedHashMap<>();
    api.listWorkflows(
        workflow -> {
          Listed listed = Listed.of(workflow);
          if (listed.modifiedAt() > 0 && isOld(listed)) {
            return false;
          } else if (listed.modifiedAt() > 0
              && !listed.equals(checkpoint.recent.get(listed.id()))) {
            newestFirst.putIfAbsent(listed.id(), listed);
          }
          if (newestFirst.size() > MAX_LISTED_AT_ONCE) {
            newestFirst.remove(newestFirst.keySet().iterator().next());
          }
          return true;
        });
    return newestFirst.values().stream()
        .sorted(Comparator.comparing(Listed::modifiedAt).thenComparing(Listed::id))
        .toList();
  }

  private boolean isOld(Listed listed) {
    return listed.modifiedAt() < checkpoint.modifiedUntil - RELISTED_MILLIS;
  }

  private void read(String id) throws IOException, InterruptedException {
    try {
      Optional<JsonNode> workflow = api.job(id, "");
      if (workflow.isPresent()) {
        send(id, workflow.get());
      } else {
        SentExecution before = checkpoint.unfinished.remove(id);
        if (before != null) {
          before.abandon(round, OozieSource.SCHEDULER, id, clock.millis());
        }
      }
      checkpoint.unread.remove(id);
    } catch (Unreadable e) {
      if (checkpoint.unread.add(id) && checkpoint.unread.size() > MAX_UNREAD) {
        throw new Unavailable(
            "has more than "
                + MAX_UNREAD
                + " workflows that cannot be read. For the last, "
                + e.getMessage());
      }
      progress.report("Workflow " + id, e);
    }
  }

  private void send(String id, JsonNode workflow)
      throws IOException, InterruptedException, Unreadable {
    Execution execution = header(id, workflow);
    Ancestry.trace(api, workflow, execution);
    Optional<Definition> definition = definition(id);
    Map<String, Attempts.Numbers> numbers =
        new HashMap<>(checkpoint.numbers.getOrDefault(id, Map.of()));
    Attempts reader = new Attempts(api, workflow, numbers);
    List<JobAttempt> attempts = new ArrayList<>(reader.ofActions());
    List<JobAttempt> running =
        attempts.stream()
            .filter(attempt -> SentExecution.isUnfinished(attempt.getState()))
            .toList();
    boolean follow =
        SentExecution.isUnfinished(execution.getState())
            || (!running.isEmpty()
                && clock.millis() - Listed.of(workflow).modifiedAt() < SETTLING_MILLIS);
    if (!follow) {
      running.forEach(attempt -> attempt.setState(ExecutionState.UNKNOWN));
      definition.map(reader::ofUnreached).ifPresent(attempts::addAll);
    }
    if (definition.isPresent()) {
      execution.setNodes(flows.learn(execution, workflow, definition.get(), subFlows(attempts)));
    }
    execution.setAttempts(attempts);
    SentExecution sent = SentExecution.send(round, checkpoint.unfinished.remove(id), execution);
    if (follow) {
      checkpoint.unfinished.put(id, sent);
    }
    if (!numbers.isEmpty()) {
      checkpoint.numbers.put(id, numbers);
    }
    if (checkpoint.numbers.size() > MAX_NUMBERED) {
      checkpoint.numbers.remove(checkpoint.numbers.keySet().iterator().next());
    }
  }

  private Execution header(String id, JsonNode workflow) throws Unreadable {
    return Execution.newBuilder()
        .setFlow(
            new FlowName(
                OozieSource.SCHEDULER,
                null,
                Fields.name(workflow, "appName")
                    .orElseThrow(() -> new Unreadable("it has no appName"))))
        .setId(JobSettings.name(id))
        .setReadAt(clock.millis())
        .setState(state(workflow))
        .setSubmittedAt(
            Fields.time(workflow, "createdTime")
                .orElseThrow(() -> new Unreadable("it has no createdTime")))
        .setStartedAt(Fields.time(workflow, "startTime").orElse(null))
        .setEndedAt(Fields.time(workflow, "endTime").orElse(null))
        .setSubmittedBy(Fields.name(workflow, "user").orElse(null))
        .setLink(api.link(id))
        .build();
  }

  private Optional<Definition> definition(String id)
      throws IOException, InterruptedException, Unreadable {
    Optional<String> xml = api.definition(id);
    try {
      return xml.isEmpty() ? Optional.empty() : Optional.of(new Definition(xml.get()));
    } catch (Unreadable e) {
      progress.report("The definition of workflow " + id, e);
      return Optional.empty();
    }
  }

  /** The names of the workflows that its actions ran. */
  private Map<String, String> subFlows(List<JobAttempt> attempts)
      throws IOException, InterruptedException, Unreadable {
    Map<String, String> names = new HashMap<>();
    for (JobAttempt attempt : attempts) {
      if (attempt.getSubExecution().isPresent()) {
        api.job(attempt.getSubExecution().get(), "len=1")
            .flatMap(child -> Fields.name(child, "appName"))
            .ifPresent(name -> names.put(attempt.getPath(), name));
      }
    }
    return names;
  }

  /** Oozie says KILLED too for a workflow that failed into a kill node. */
  private static ExecutionState state(JsonNode workflow) {
    return switch (workflow.path("status").asText()) {
      case "PREP" -> ExecutionState.WAITING;
      case "RUNNING" -> ExecutionState.RUNNING;
      case "SUSPENDED" -> ExecutionState.PAUSED;
      case "SUCCEEDED" -> ExecutionState.SUCCEEDED;
      case "FAILED" -> ExecutionState.FAILED;
      case "KILLED" ->
          workflow
                  .path("actions")
                  .valueStream()
                  .anyMatch(action -> action.path("type").asText().equals(":KILL:"))
              ? ExecutionState.FAILED
              : ExecutionState.KILLED;
      default -> ExecutionState.UNKNOWN;
    };
  }
}
