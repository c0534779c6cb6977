package dev.wakeline.collector;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.events.Run;
import dev.wakeline.events.SchedulerJob;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes the events that the scheduler collector would send. */
public final class Scheduler {
  private final Story story;
  private final String kind;
  private int count = 40;

  public Scheduler() {
    this("azkaban", "default");
  }

  public Scheduler(String kind, String cluster) {
    this.kind = kind;
    this.story = new Story(kind + "-" + cluster, cluster, "scheduler-collector");
  }

  public Story story() {
    return story;
  }

  /**
   * A flow such as shop/daily, uploaded at the start of all stories. A node is "load", "load <
   * extract clean", "clean = inner < extract" for a sub-flow, and "clean:orders" for a job in it.
   */
  public Dag flow(String name, String... nodes) {
    return new Dag(name).uploaded(Story.START, nodes);
  }

  /** One flow. */
  public final class Dag {
    private final FlowName name;
    private final Flow.Builder reading;

    private Dag(String path) {
      int slash = path.indexOf('/');
      name =
          new FlowName(
              kind, slash < 0 ? null : path.substring(0, slash), path.substring(slash + 1));
      reading =
          Flow.newBuilder()
              .setName(name)
              .setChangedBy("etl")
              .setOwners(List.of("etl"))
              .setLink("https://scheduler.example/manager?flow=" + name.getFlow());
    }

    public Dag uploaded(Instant at, String... nodes) {
      reading.setRemoved(false).setNodes(Stream.of(nodes).map(Scheduler::node).toList());
      return read(at, flow -> flow.setSince(at.toEpochMilli()));
    }

    public Dag removed(Instant at) {
      return read(
          at, flow -> flow.setSince(at.toEpochMilli()).setRemoved(true).setNodes(List.of()));
    }

    public Dag scheduled(Instant readAt, Instant nextAt) {
      FlowSchedule daily =
          new FlowSchedule("1", "0 0 1 ? * *", "UTC", nextAt.toEpochMilli(), "etl", false);
      return read(readAt, flow -> flow.setSchedules(List.of(daily)));
    }

    public Dag read(Instant at, Consumer<Flow.Builder> details) {
      details.accept(reading.setReadAt(at.toEpochMilli()));
      story.emit(reading.build());
      return this;
    }

    /** Its schedule starts it. */
    public Going starts(Instant at) {
      return starts(at, execution -> {});
    }

    public Going starts(Instant at, Consumer<Execution.Builder> details) {
      String id = String.valueOf(++count);
      Execution.Builder execution =
          Execution.newBuilder()
              .setFlow(name)
              .setId(id)
              .setState(ExecutionState.RUNNING)
              .setReadAt(at.toEpochMilli())
              .setSubmittedAt(at.toEpochMilli())
              .setStartedAt(at.toEpochMilli())
              .setSubmittedBy("etl")
              .setScheduled(true)
              .setLink("https://scheduler.example/executor?execid=" + id)
              .setNodes(reading.getNodes());
      details.accept(execution);
      story.emit(execution.build());
      return new Going(execution.setNodes(List.of()));
    }
  }

  /** One execution. Each reading after the first has only what changed. */
  public final class Going {
    private final Execution.Builder reading;
    private final Map<String, JobAttempt> last = new HashMap<>();

    private Going(Execution.Builder reading) {
      this.reading = reading;
    }

    public String id() {
      return reading.getId();
    }

    /** For a run in the node's present attempt. */
    public Consumer<Run.Builder> under(String path) {
      FlowName flow = reading.getFlow();
      int attempt = last.containsKey(path) ? last.get(path).getAttempt() : 0;
      return run ->
          run.setSchedulerJob(
              new SchedulerJob(
                  kind, flow.getProject().orElse(null), flow.getFlow(), path, id(), attempt));
    }

    /** Runs the statement as a whole attempt of the node, and returns the run's id. */
    public String runs(String path, Story hive, Story.Statement statement) {
      begins(path, hive.now());
      String id = statement.with(under(path)).succeeds();
      finishes(path, hive.now(), ExecutionState.SUCCEEDED);
      return id;
    }

    /** Its first attempt, or its next. */
    public Going begins(String path, Instant at) {
      return tell(
          at,
          JobAttempt.newBuilder()
              .setPath(path)
              .setAttempt(last.containsKey(path) ? last.get(path).getAttempt() + 1 : 0)
              .setState(ExecutionState.RUNNING)
              .setStartedAt(at.toEpochMilli())
              .setLink(reading.getLink() + "&job=" + path));
    }

    /** A node that has not begun may be cancelled or skipped. */
    public Going finishes(String path, Instant at, ExecutionState state) {
      return finishes(path, at, attempt -> attempt.setState(state));
    }

    public Going finishes(String path, Instant at, Consumer<JobAttempt.Builder> details) {
      JobAttempt.Builder attempt =
          last.containsKey(path)
              ? JobAttempt.newBuilder(last.get(path)).setEndedAt(at.toEpochMilli())
              : JobAttempt.newBuilder().setPath(path).setAttempt(0);
      details.accept(attempt.setState(ExecutionState.SUCCEEDED));
      return tell(at, attempt);
    }

    public Going ends(Instant at, ExecutionState state) {
      reading.setState(state).setEndedAt(at.toEpochMilli()).setAttempts(List.of());
      story.emit(reading.setReadAt(at.toEpochMilli()).build());
      return this;
    }

    private Going tell(Instant at, JobAttempt.Builder attempt) {
      last.put(attempt.getPath(), attempt.build());
      story.emit(
          reading.setReadAt(at.toEpochMilli()).setAttempts(List.of(attempt.build())).build());
      return this;
    }
  }

  public static FlowNode node(String text) {
    List<String> sides = Splitter.on('<').trimResults().splitToList(text);
    List<String> names = Splitter.on('=').trimResults().splitToList(sides.get(0));
    String path = names.get(0);
    String subFlow = Iterables.get(names, 1, null);
    return new FlowNode(
        path,
        path.contains(":") ? path.substring(0, path.lastIndexOf(':')) : null,
        subFlow == null ? "command" : "flow",
        subFlow,
        Splitter.on(' ').omitEmptyStrings().splitToList(Iterables.get(sides, 1, "")));
  }
}
