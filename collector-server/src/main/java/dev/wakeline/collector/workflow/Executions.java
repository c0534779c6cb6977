package dev.wakeline.collector.workflow;

import static java.util.function.Predicate.not;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Range;
import dev.wakeline.collector.sources.PollGaps;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.SchedulerJob;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The executions of flows, and their attempts. Lists go from the newest to the oldest. */
public final class Executions {
  private final Sql sql;
  private final Dags dags;

  public Executions(Sql sql) {
    this.sql = sql;
    this.dags = new Dags(sql);
  }

  /**
   * The id is such as azkaban:41, or 41 for any scheduler's. There are several only if more than
   * one scheduler has given it out.
   */
  public List<FlowRun> withId(String id) {
    return sql
        .list(
            "SELECT json FROM executions WHERE id IN (?, ?) ORDER BY submitted_at DESC, key",
            Executions::read,
            id,
            id.substring(id.indexOf(':') + 1))
        .stream()
        .filter(run -> run.id().equals(id) || run.execution().equals(id))
        .toList();
  }

  /** The one that some work ran under. One scheduler may start work on several clusters. */
  public Optional<FlowRun> of(SchedulerJob job, String cluster) {
    List<FlowRun> fitting =
        job.getExecution().stream()
            .flatMap(execution -> withId(FlowRun.id(job.getScheduler(), execution)).stream())
            .filter(
                run -> job.getProject().stream().allMatch(it -> it.equals(run.flow().project())))
            .filter(run -> job.getFlow().stream().allMatch(flow -> runsFlow(run, flow)))
            .toList();
    return fitting.stream()
        .filter(run -> fitting.size() == 1 || run.cluster().equals(cluster))
        .findFirst();
  }

  private boolean runsFlow(FlowRun run, String flow) {
    return run.flow().flow().equals(flow) || dagOf(run).embeds(flow);
  }

  /**
   * Fills in what a hook could not know: an Oozie action's workflow, or the sub-flows around an
   * Azkaban job. If the execution leaves that open, the job stays as it was reported.
   */
  public SchedulerJob completed(SchedulerJob job, String cluster) {
    FlowRun run = of(job, cluster).orElse(null);
    String name = job.getJob().orElse(null);
    if (run == null || name == null) {
      return job;
    }
    String subFlow = job.getFlow().filter(not(run.flow().flow()::equals)).orElse(null);
    return dagOf(run)
        .onlyNodeCalled(name, subFlow)
        .map(
            node ->
                SchedulerJob.newBuilder(job)
                    .setProject(run.flow().project())
                    .setFlow(run.flow().flow())
                    .setJob(node.path())
                    .build())
        .orElse(job);
  }

  /** Another of the same scheduler, such as its parent or a sub-flow's. */
  public Optional<FlowRun> beside(FlowRun run, @Nullable String execution) {
    return Stream.ofNullable(execution)
        .flatMap(other -> withId(FlowRun.id(run.flow().scheduler(), other)).stream())
        .filter(other -> other.cluster().equals(run.cluster()))
        .findFirst();
  }

  /** Those that were submitted before the time. */
  public List<FlowRun> before(Workflow flow, long time, int limit) {
    return sql.list(
        """
        SELECT json FROM executions WHERE workflow = ? AND submitted_at < ?
        ORDER BY submitted_at DESC, key DESC LIMIT ?""",
        Executions::read,
        flow.key(),
        time,
        limit);
  }

  public List<FlowRun> latest(Workflow flow, int offset, int limit) {
    return sql.list(
        "SELECT json FROM executions WHERE workflow = ? ORDER BY submitted_at DESC, key DESC LIMIT ? OFFSET ?",
        Executions::read,
        flow.key(),
        limit,
        offset);
  }

  private static FlowRun read(Row row) {
    return Json.read(row.text(), FlowRun.class);
  }

  /** A source sends only what changed, so each good poll confirms what it sent before. */
  public Instant knownUntil(FlowRun run) {
    return new PollGaps(sql)
        .lastGood(run.flow().scheduler() + "-collector", run.cluster())
        .filter(run.readAt()::isBefore)
        .orElse(run.readAt());
  }

  /** Empty while no reading with its nodes has come. */
  public Dag dagOf(FlowRun run) {
    return dags.get(dagKeyOf(run).orElse(null));
  }

  /** The latest of the flow's versions, up to its submission, that has its nodes. */
  public Optional<FlowVersion> versionOf(FlowRun run, List<FlowVersion> versions) {
    return dagKeyOf(run)
        .flatMap(
            dag ->
                Lists.reverse(versions).stream()
                    .filter(it -> dag.equals(it.dag()) && !it.since().isAfter(run.submittedAt()))
                    .findFirst());
  }

  private Optional<Long> dagKeyOf(FlowRun run) {
    return sql.first(
        "SELECT dag FROM executions WHERE key = ? AND dag IS NOT NULL", Row::number, run.key());
  }

  /** By each node's path, the first attempt first. */
  public ListMultimap<String, Attempt> attemptsOf(FlowRun run) {
    return Multimaps.index(
        sql.list(
            "SELECT json FROM attempts WHERE execution = ? ORDER BY path, number",
            row -> Json.read(row.text(), Attempt.class),
            run.key()),
        Attempt::path);
  }

  /** The first attempt first. */
  public List<Attempt> attemptsOf(FlowRun run, String path) {
    return sql.list(
        "SELECT json FROM attempts WHERE execution = ? AND path = ? ORDER BY number",
        row -> Json.read(row.text(), Attempt.class),
        run.key(),
        path);
  }

  /** The attempts of the job with this name that began before the time. */
  public List<JobRun> ofJob(String name, long time, int offset, int limit) {
    return sql.list(
        """
        SELECT e.json, a.json FROM attempts a JOIN executions e ON e.key = a.execution
        WHERE a.job = ? AND a.time < ? ORDER BY a.time DESC, a.execution DESC, a.number DESC
        LIMIT ? OFFSET ?""",
        row -> new JobRun(read(row), Json.read(row.text(), Attempt.class)),
        name,
        time,
        limit,
        offset);
  }

  /** The names of the jobs and sub-flows with an attempt that began in the time and succeeded. */
  public List<String> succeededIn(Range<Long> time) {
    return sql.list(
        """
        SELECT DISTINCT job FROM attempts INDEXED BY attempts_that_succeeded
        WHERE state = 'SUCCEEDED' AND time >= ? AND time < ? ORDER BY job""",
        Row::text,
        time.lowerEndpoint(),
        time.upperEndpoint());
  }
}
