package dev.wakeline.collector.timeline;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.FlowVersion;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.collector.workflow.Workflow;
import dev.wakeline.collector.workflow.Workflows;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the new versions of the flows whose jobs write a dataset. Each flow is told of once. */
final class FlowChanges {
  private static final int LATEST_WRITES = 10;

  private final RunFacts runs;
  private final ScheduledJobs jobs;
  private final Workflows flows;
  private final Instant since;
  private final Set<Workflow> told = new HashSet<>();

  FlowChanges(Sql sql, Instant since) {
    this.runs = new RunFacts(sql);
    this.jobs = new ScheduledJobs(sql);
    this.flows = new Workflows(sql);
    this.since = since;
  }

  Stream<JobChanges.Found> of(Dataset dataset) {
    return runs.latestFills(dataset.id(), LATEST_WRITES).stream()
        .flatMap(run -> run.jobName().stream())
        .distinct()
        .flatMap(name -> jobs.find(name).stream())
        .map(ScheduledJob::flow)
        .filter(told::add)
        .flatMap(
            flow ->
                flows.versionsOf(flow).stream()
                    .filter(it -> it.since().isAfter(since) && (it.removed() || it.number() > 1))
                    .map(it -> new JobChanges.Found(it.since(), () -> entry(dataset, flow, it))));
  }

  private Entry entry(Dataset dataset, Workflow flow, FlowVersion version) {
    return new Entry(
        Entry.Kind.FLOW,
        version.since(),
        dataset.urn(),
        dataset.incarnation(),
        (version.removed() ? "its flow was " : "version " + version.number() + " of its flow: ")
            + flows.changeIn(version),
        version.changedBy(),
        "flow " + flow.ref().name(),
        null,
        false,
        null,
        null,
        null,
        List.of(),
        List.of(),
        List.of());
  }
}
