package dev.wakeline.collector.work;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.JobNames;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Attempt;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.collector.workflow.Workflow;
import dev.wakeline.events.SchedulerJob;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Looks up a job in its scheduler, and the people who answer for it. */
public final class Directory {
  private static final int MAX_CONTACTS = 6;

  private final Clock clock;
  private final Owners owners;
  private final ScheduledJobs jobs;
  private final Executions executions;

  public Directory(Sql sql, Clock clock) {
    this.clock = clock;
    this.owners = new Owners(sql);
    this.jobs = new ScheduledJobs(sql);
    this.executions = new Executions(sql);
  }

  public Optional<JobInExecution> viewOf(Work work) {
    return Optional.ofNullable(work.origin().scheduled())
        .map(job -> viewOf(job, work.origin().cluster()));
  }

  public JobInExecution viewOf(SchedulerJob told, String cluster) {
    SchedulerJob job = executions.completed(told, cluster);
    String name = JobNames.of(job).orElse(job.getScheduler() + ":");
    Optional<ScheduledJob> listed = jobs.find(name, cluster);
    Optional<FlowRun> execution = executions.of(job, cluster);
    Optional<Attempt> attempt =
        execution
            .flatMap(run -> job.getJob().map(path -> executions.attemptsOf(run, path)))
            .flatMap(
                attempts ->
                    attempts.stream()
                        .filter(any -> job.getAttempt().equals(Optional.of(any.number())))
                        .findFirst());
    return new JobInExecution(
        name,
        job.getScheduler(),
        job.getProject().orElse(null),
        job.getFlow().orElse(null),
        job.getJob().orElse(null),
        job.getExecution().orElse(null),
        job.getAttempt().orElse(null),
        listed.isPresent(),
        execution.map(FlowRun::id).orElse(null),
        execution.map(FlowRun::cluster).orElse(null),
        attempt
            .map(Attempt::link)
            .or(() -> execution.map(FlowRun::link))
            .or(() -> listed.map(found -> found.flow().link()))
            .orElse(null),
        listed.flatMap(found -> found.nextRunAfter(clock.instant())).orElse(null));
  }

  /** The job with no execution, for when that has not begun. */
  public Optional<JobInExecution> yetToRun(Work.Origin usual) {
    return completed(usual)
        .map(
            job ->
                viewOf(
                    SchedulerJob.newBuilder(job).setExecution(null).setAttempt(null).build(),
                    usual.cluster()));
  }

  private Optional<SchedulerJob> completed(Work.Origin origin) {
    return Optional.ofNullable(origin.scheduled())
        .map(job -> executions.completed(job, origin.cluster()));
  }

  private Optional<ScheduledJob> jobOf(Work.Origin origin) {
    return completed(origin)
        .flatMap(JobNames::of)
        .or(() -> Optional.ofNullable(origin.job()))
        .flatMap(name -> jobs.find(name, origin.cluster()));
  }

  /** The likeliest to answer first: an owner whom someone has set outranks an engine's account. */
  public List<Contact> contactsOf(List<Dataset> datasets, Optional<Work.Origin> origin) {
    List<Owners.Owner> ofTables =
        datasets.stream().flatMap(dataset -> owners.of(dataset).stream()).toList();
    Optional<Workflow> flow = origin.flatMap(this::jobOf).map(ScheduledJob::flow);
    Map<String, Contact> contacts = new LinkedHashMap<>();
    BiConsumer<String, String> add =
        (name, role) -> contacts.putIfAbsent(name, new Contact(name, role));
    ofTables.stream()
        .filter(Owners.Owner::set)
        .forEach(owner -> add.accept(owner.name(), "owns the table"));
    flow.ifPresent(found -> found.owners().forEach(name -> add.accept(name, "owns the flow")));
    flow.ifPresent(
        found -> found.contacts().forEach(name -> add.accept(name, "is told of failures")));
    ofTables.forEach(owner -> add.accept(owner.name(), "owns the table"));
    origin.map(Work.Origin::user).ifPresent(name -> add.accept(name, "runs it"));
    return contacts.values().stream().limit(MAX_CONTACTS).toList();
  }
}
