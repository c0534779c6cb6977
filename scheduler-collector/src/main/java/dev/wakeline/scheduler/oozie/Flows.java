package dev.wakeline.scheduler.oozie;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.wakeline.events.Execution;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.polling.Round;
import dev.wakeline.scheduler.sending.Digest;
import dev.wakeline.scheduler.sending.Progress;
import dev.wakeline.scheduler.sending.SentFlow;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Oozie has no list of definitions, so a flow is what the latest workflow of its name ran. */
final class Flows {
  /** Some workflows have a date in their name, and so each run is a flow. */
  private static final long IDLE_MILLIS = Duration.ofDays(100).toMillis();

  /** What a flow was last made from. */
  static final class Known {
    @JsonProperty String workflow = "";
    @JsonProperty long definedAt;
    @JsonProperty List<String> users = List.of();
    @JsonProperty final Set<String> coordinators = new HashSet<>();

    /** By action. */
    @JsonProperty final Map<String, String> subFlows = new TreeMap<>();

    /** The digest of those that were sent. */
    @JsonProperty String schedules = "";

    @JsonProperty @Nullable SentFlow sent;
  }

  private final OozieApi api;
  private final Coordinators coordinators;
  private final Map<String, Known> known;
  private final Round round;
  private final Clock clock;

  Flows(
      OozieApi api, Coordinators coordinators, Map<String, Known> known, Round round, Clock clock) {
    this.api = api;
    this.coordinators = coordinators;
    this.known = known;
    this.round = round;
    this.clock = clock;
  }

  /** Takes in one reading of a workflow, and returns its nodes. */
  List<FlowNode> learn(
      Execution execution, JsonNode workflow, Definition definition, Map<String, String> subFlows)
      throws IOException, InterruptedException {
    String name = execution.getFlow().getFlow();
    Known flow = known.computeIfAbsent(name, key -> new Known());
    Optional<String> coordinator =
        Fields.name(workflow, "parentId")
            .filter(Ancestry::isCoordinatorAction)
            .map(id -> id.substring(0, id.indexOf('@')));
    if (coordinator.isPresent() && coordinators.follow(coordinator.get())) {
      flow.coordinators.add(coordinator.get());
    }
    // A rerun reads the definition again.
    long definedAt =
        workflow.path("run").asInt() == 0
            ? execution.getSubmittedAt()
            : execution.getStartedAt().orElse(0L);
    if (definedAt > flow.definedAt
        || (definedAt == flow.definedAt && execution.getId().compareTo(flow.workflow) >= 0)) {
      flow.workflow = execution.getId();
      flow.definedAt = definedAt;
      flow.users =
          Stream.of("user", "acl")
              .flatMap(field -> Fields.name(workflow, field).stream())
              .flatMap(Splitter.on(',').trimResults().omitEmptyStrings()::splitToStream)
              .toList();
      flow.subFlows.putAll(subFlows);
      send(name, flow, definition);
    }
    Map<String, String> names = new HashMap<>(flow.subFlows);
    names.putAll(subFlows);
    return definition.nodes(names);
  }

  /** The checkpoint holds no nodes, so they are fetched again. */
  void sendChangedSchedules(Progress progress) throws IOException, InterruptedException {
    for (Map.Entry<String, Known> entry : known.entrySet()) {
      Known flow = entry.getValue();
      String schedules = Digest.of(coordinators.schedules(flow.coordinators));
      if (schedules.equals(flow.schedules)) {
        continue;
      }
      try {
        Optional<String> xml = api.definition(flow.workflow);
        if (xml.isEmpty()) {
          flow.schedules = schedules;
          throw new Unreadable(
              "Oozie has purged its last run, so a change of its schedules waits for the next");
        }
        send(entry.getKey(), flow, new Definition(xml.get()));
      } catch (Unreadable e) {
        progress.report("The definition of " + entry.getKey(), e);
      }
      progress.step();
    }
  }

  void forgetIdle(long now) {
    known
        .values()
        .removeIf(flow -> flow.coordinators.isEmpty() && flow.definedAt < now - IDLE_MILLIS);
  }

  private void send(String name, Known flow, Definition definition) throws IOException {
    List<FlowSchedule> schedules = coordinators.schedules(flow.coordinators);
    // Whoever reruns a scheduled workflow by hand does not become its owner.
    List<String> owners =
        schedules.isEmpty()
            ? flow.users
            : schedules.stream().flatMap(schedule -> schedule.getOwner().stream()).toList();
    Flow reading =
        Flow.newBuilder()
            .setName(new FlowName(OozieSource.SCHEDULER, null, name))
            .setSince(flow.definedAt)
            .setReadAt(clock.millis())
            .setNodes(definition.nodes(flow.subFlows))
            .setOwners(owners.stream().distinct().toList())
            .setSchedules(schedules)
            .setLink(schedules.isEmpty() ? null : api.link(schedules.get(0).getId()))
            .build();
    flow.sent = SentFlow.send(round, flow.sent, reading, definition.shape());
    flow.schedules = Digest.of(schedules);
    flow.coordinators.retainAll(schedules.stream().map(FlowSchedule::getId).collect(toSet()));
  }
}
