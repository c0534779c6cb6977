package dev.wakeline.collector.unused;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Dependants;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Producer;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.collector.workflow.Workflow;
import dev.wakeline.collector.workflow.Workflows;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is known of the named jobs that read and write tables. */
final class Jobs {
  private static final int MAX_READERS = 1000;
  private static final int MAX_DEPTH = 32;

  /** Whether a job that read a table before the window will read it again. */
  enum Prospect {
    NONE,
    /** It may, and no scheduler tells. */
    UNCERTAIN,
    SCHEDULED
  }

  private final ScheduledJobs scheduled;
  private final Workflows workflows;
  private final Executions executions;
  private final Dependants dependants;
  private final Map<String, Prospect> schedules = new HashMap<>();
  private final Map<String, Long> lastRuns = new HashMap<>();
  private final Producers producers;
  private final Readings readings;

  Jobs(Sql sql) {
    this.scheduled = new ScheduledJobs(sql);
    this.workflows = new Workflows(sql);
    this.executions = new Executions(sql);
    this.dependants = new Dependants(sql, new ResolvedRuns(sql));
    this.producers = new Producers(sql);
    this.readings = new Readings(sql);
  }

  /** Gives {@link #isOwn} for each of these. */
  Predicate<Readings.Last> ownAmong(List<Readings.Last> all) {
    ListMultimap<DatasetId, Producers.Latest> writers =
        producers.of(
            all.stream()
                .map(Readings.Last::key)
                .filter(key -> key.isQuery() && !key.job().isEmpty())
                .map(Reading.Key::dataset)
                .collect(toSet()));
    return reading -> isOwn(reading, writers.get(reading.key().dataset()));
  }

  /**
   * Whether it only feeds the table itself, or is a query of a job that writes the table. A job
   * that has stopped writing it is a reader like any other.
   */
  static boolean isOwn(Readings.Last reading, List<Producers.Latest> writers) {
    Reading.Key key = reading.key();
    return key.feedsItself()
        || (key.isQuery()
            && writers.stream()
                .anyMatch(
                    writer ->
                        writer.producer().job().kind() == Job.Kind.NAMED
                            && writer.producer().job().name().equals(key.job())
                            && writer.time() > reading.time() - Window.DAY));
  }

  Prospect prospectOf(Readings.Last reading, long now) {
    String job = reading.key().job();
    Prospect schedule = scheduleOf(job);
    Long previous = reading.previousTime();
    // A tenth more, since months and years differ in length, and runs are late.
    boolean due = previous != null && now - reading.time() < (reading.time() - previous) * 11 / 10;
    if (schedule == Prospect.NONE) {
      return due && isStartedFromOutside(job) ? Prospect.UNCERTAIN : Prospect.NONE;
    }
    boolean inLastRun =
        lastRuns.computeIfAbsent(job, readings::lastTimeOf) < reading.time() + Window.DAY;
    return due || inLastRun || stillFeeds(reading.key()) ? schedule : Prospect.NONE;
  }

  private boolean stillFeeds(Reading.Key key) {
    return !key.isQuery()
        && dependants
            .reading(key.dataset(), MAX_READERS)
            .contains(new Producer(key.target(), Job.named(key.job())));
  }

  /** Only a scheduler's job has a colon in its name. */
  Prospect scheduleOf(String job) {
    return job.contains(":") ? schedules.computeIfAbsent(job, this::askSchedulers) : Prospect.NONE;
  }

  private Prospect askSchedulers(String name) {
    List<ScheduledJob> jobs = scheduled.all(name);
    if (jobs.isEmpty()) {
      return Prospect.UNCERTAIN;
    }
    return flowsOf(jobs)
        .map(flow -> scheduleOf(flow, 0))
        .max(Comparator.naturalOrder())
        .orElse(Prospect.NONE);
  }

  private static Stream<Workflow> flowsOf(List<ScheduledJob> jobs) {
    return jobs.stream()
        .filter(job -> job.removedAt() == null && !job.flow().removed())
        .map(ScheduledJob::flow);
  }

  /** A sub-workflow of Oozie has no schedule, and runs by that of the flow that starts it. */
  private Prospect scheduleOf(Workflow flow, int depth) {
    if (!flow.schedules().stream().allMatch(Workflow.Schedule::paused)) {
      return Prospect.SCHEDULED;
    }
    return lastRunOf(flow)
        .filter(run -> run.parent() != null && depth < MAX_DEPTH)
        .map(
            run ->
                executions
                    .beside(run, run.parent())
                    .flatMap(parent -> workflows.find(parent.flow(), parent.cluster()))
                    .map(parent -> scheduleOf(parent, depth + 1))
                    .orElse(Prospect.UNCERTAIN))
        .orElse(Prospect.NONE);
  }

  /** As by cron or through the scheduler's API, so that nothing tells when it is given up. */
  private boolean isStartedFromOutside(String job) {
    return !job.contains(":")
        || flowsOf(scheduled.all(job))
            .filter(flow -> flow.schedules().isEmpty())
            .flatMap(flow -> lastRunOf(flow).stream())
            .anyMatch(run -> Boolean.FALSE.equals(run.scheduled()));
  }

  private Optional<FlowRun> lastRunOf(Workflow flow) {
    return executions.latest(flow, 0, 1).stream().findFirst();
  }
}
