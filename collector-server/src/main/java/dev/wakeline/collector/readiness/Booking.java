package dev.wakeline.collector.readiness;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.collector.workflow.Dag;
import dev.wakeline.collector.workflow.FlowRef;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.SchedulerJob;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A job's place in one execution of its flow. */
record Booking(FlowRun execution, Dag dag, ListMultimap<String, Attempt> attempts, String path) {

  Booking of(String otherPath) {
    return new Booking(execution, dag, attempts, otherPath);
  }

  String name() {
    return execution.flow().jobName(path);
  }

  /** The first first. */
  List<Attempt> own() {
    return attempts.get(path);
  }

  Optional<Attempt> last() {
    return Lists.reverse(own()).stream().findFirst();
  }

  /** Unknown for a job that has not been reached. */
  ExecutionState state() {
    return last().map(Attempt::state).orElse(ExecutionState.UNKNOWN);
  }

  boolean failed() {
    return state() == ExecutionState.FAILED || state() == ExecutionState.KILLED;
  }

  Optional<Long> endedAt() {
    return last().map(Attempt::endedAt).map(Instant::toEpochMilli);
  }

  SchedulerJob asJob() {
    FlowRef flow = execution.flow();
    return new SchedulerJob(
        flow.scheduler(),
        flow.project(),
        flow.flow(),
        path,
        execution.execution(),
        last().map(Attempt::number).orElse(null));
  }

  private List<Booking> before() {
    return dag.find(path).map(dag::jobsBefore).orElse(List.of()).stream()
        .map(job -> of(job.path()))
        .toList();
  }

  /** The job before it that has begun and not succeeded. One that failed is the likelier cause. */
  Optional<Booking> heldBy() {
    List<Booking> holders = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<Booking> rim = new ArrayDeque<>(before());
    while (!rim.isEmpty()) {
      Booking job = rim.remove();
      if (seen.add(job.path)) {
        switch (job.state()) {
          case RUNNING, PAUSED, FAILED, KILLED -> holders.add(job);
          case WAITING, CANCELLED, UNKNOWN -> rim.addAll(job.before());
          case SUCCEEDED, SKIPPED -> {}
        }
      }
    }
    return holders.stream().max(Comparator.comparing(Booking::failed));
  }

  /** The job whose end let it start. */
  Optional<Booking> releasedBy() {
    return before().stream()
        .filter(job -> job.state() == ExecutionState.SUCCEEDED && job.endedAt().isPresent())
        .max(Comparator.comparing(job -> job.endedAt().orElseThrow()));
  }

  boolean runsAlone() {
    return attempts.keySet().stream()
        .filter(other -> !other.equals(path) && dag.childrenOf(other).isEmpty())
        .noneMatch(other -> of(other).state() == ExecutionState.RUNNING);
  }
}
