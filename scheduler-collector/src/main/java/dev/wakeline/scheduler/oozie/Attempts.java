package dev.wakeline.scheduler.oozie;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.polling.http.WebAddress;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the actions of one reading of a workflow into attempts. */
final class Attempts {
  private static final int MAX_RETRIES = 1_000;
  private static final int MAX_APPLICATIONS = 1_000;
  private static final Pattern APPLICATION =
      Pattern.compile("\\b(?:job|application)_(\\d{1,19}_\\d{1,10})\\b");

  /** The numbers that an action's tries in one run were given. A rerun deletes those tries. */
  record Numbers(int run, int first, int count) {}

  private final OozieApi api;
  private final JsonNode workflow;
  private final Map<String, Numbers> numbers;
  private final List<JobAttempt> attempts = new ArrayList<>();

  /** Brings the numbers, which are by action, up to date. */
  Attempts(OozieApi api, JsonNode workflow, Map<String, Numbers> numbers) {
    this.api = api;
    this.workflow = workflow;
    this.numbers = numbers;
  }

  List<JobAttempt> ofActions() throws IOException, InterruptedException {
    for (JsonNode action : workflow.path("actions")) {
      String type = action.path("type").asText();
      if (!type.startsWith(":") && !type.equals("switch")) {
        add(Fields.name(action, "name").orElse(""), action);
      }
    }
    return attempts;
  }

  /** For a workflow that has ended, the actions that it never came to. */
  List<JobAttempt> ofUnreached(Definition definition) {
    Map<String, String> transitions = new HashMap<>();
    for (JsonNode action : workflow.path("actions")) {
      // That of a fork is a star.
      Fields.name(action, "transition")
          .filter(next -> !next.equals("*"))
          .ifPresent(next -> transitions.put(Fields.name(action, "name").orElse(""), next));
    }
    Set<String> expected = definition.expected(transitions);
    Set<String> reached = attempts.stream().map(JobAttempt::getPath).collect(toSet());
    return definition.nodes(Map.of()).stream()
        .map(FlowNode::getPath)
        .filter(path -> !reached.contains(path))
        .map(
            path ->
                attempt(
                        path,
                        first(path, run(), 1),
                        expected.contains(path) ? ExecutionState.CANCELLED : ExecutionState.SKIPPED)
                    .build())
        .toList();
  }

  private void add(String path, JsonNode action) throws IOException, InterruptedException {
    int retries = Math.min(Math.max(0, action.path("userRetryCount").asInt()), MAX_RETRIES);
    Numbers known = numbers.get(path);
    int keptFrom = known == null ? 0 : known.run;
    int first = first(path, isKeptFromEarlierRun(action) ? keptFrom : run(), retries + 1);
    // Until the retry starts, the action still tells of the try that failed.
    boolean pausing = action.path("status").asText().equals("USER_RETRY");
    JsonNode history = retries == 0 ? MissingNode.getInstance() : history(action);
    Set<String> earlier = new HashSet<>();
    for (int i = 0; i < retries; i++) {
      JsonNode past = history.path(i);
      JobAttempt.Builder failed =
          details(attempt(path, first + i, ExecutionState.FAILED), past, earlier);
      if (i == 0) {
        Fields.time(past, "startTime")
            .or(() -> Fields.time(action, "startTime"))
            .ifPresent(failed::setStartedAt);
      }
      attempts.add(
          failed
              .setFailure(pausing && i == retries - 1 ? Failures.of(action, workflow) : null)
              .build());
    }
    ExecutionState state = state(action.path("status").asText());
    JobAttempt.Builder last = attempt(path, first + retries, state);
    if (!pausing) {
      details(last, action, earlier);
    }
    if (retries > 0) {
      // Oozie keeps the start of the first try, and shows that of the last nowhere.
      last.setStartedAt(null);
    }
    if (state == ExecutionState.FAILED || state == ExecutionState.KILLED) {
      last.setFailure(Failures.of(action, workflow));
    }
    if (!pausing && action.path("type").asText().equals(Definition.SUB_WORKFLOW)) {
      last.setSubExecution(
          Fields.name(action, "externalId").filter(id -> id.endsWith("-W")).orElse(null));
    }
    attempts.add(last.build());
  }

  /** Every run that has ended took at least one number of every action. */
  private int first(String path, int run, int count) {
    Numbers known = numbers.get(path);
    int first =
        known == null
            ? run
            : known.run == run ? known.first : Math.max(run, known.first + known.count);
    if (run > 0 || count > 1) {
      numbers.put(path, new Numbers(run, first, count));
    }
    return first;
  }

  /** A rerun starts the workflow anew, and keeps the actions that it skips. */
  private boolean isKeptFromEarlierRun(JsonNode action) {
    return workflow.path("status").asText().equals("PREP")
        || Fields.time(action, "startTime").orElse(Long.MAX_VALUE)
            < Fields.time(workflow, "startTime").orElse(0L);
  }

  private int run() {
    return workflow.path("run").asInt();
  }

  private JsonNode history(JsonNode action) throws IOException, InterruptedException {
    try {
      return api.job(action.path("id").asText(), "show=retries")
          .orElse(MissingNode.getInstance())
          .path("retries");
    } catch (Unreadable beforeOozie5) {
      return MissingNode.getInstance();
    }
  }

  /** An action keeps its children's ids over a retry, so those of earlier tries are left out. */
  private static JobAttempt.Builder details(
      JobAttempt.Builder attempt, JsonNode json, Set<String> earlier) {
    String ids =
        Stream.of("externalId", "consoleUrl", "externalChildIDs")
            .flatMap(field -> Fields.text(json, field).stream())
            .collect(joining(" "));
    return attempt
        .setStartedAt(Fields.time(json, "startTime").orElse(null))
        .setEndedAt(Fields.time(json, "endTime").orElse(null))
        .setApplicationIds(
            APPLICATION
                .matcher(ids)
                .results()
                .map(id -> "application_" + id.group(1))
                .filter(earlier::add)
                .limit(MAX_APPLICATIONS)
                .toList())
        .setLink(
            Fields.name(json, "consoleUrl")
                .filter(url -> WebAddress.parse(url.replaceFirst("\\?.*", "")).isPresent())
                .orElse(null));
  }

  private static JobAttempt.Builder attempt(String path, int number, ExecutionState state) {
    return JobAttempt.newBuilder().setPath(path).setAttempt(number).setState(state);
  }

  private static ExecutionState state(String status) {
    return switch (status) {
      case "PREP", "START_RETRY", "USER_RETRY" -> ExecutionState.WAITING;
      case "RUNNING", "DONE", "END_RETRY" -> ExecutionState.RUNNING;
      case "START_MANUAL", "END_MANUAL" -> ExecutionState.PAUSED;
      case "OK" -> ExecutionState.SUCCEEDED;
      case "ERROR", "FAILED" -> ExecutionState.FAILED;
      case "KILLED" -> ExecutionState.KILLED;
      default -> ExecutionState.UNKNOWN;
    };
  }
}
