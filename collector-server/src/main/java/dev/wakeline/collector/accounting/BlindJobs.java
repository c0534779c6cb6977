package dev.wakeline.collector.accounting;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Range;
import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.attribution.Census;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.runs.JobNames;
import dev.wakeline.collector.runs.JobRunIndex;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.Node;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.events.JobHistory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the schedulers' jobs that ran, and of which no run or declaration names a dataset. */
final class BlindJobs {
  /** Azkaban's and Oozie's types of job that touch no data. */
  private static final Set<String> IDLE_TYPES = Set.of("noop", "email");

  /** A job's runs may begin well after it does, or by their clock a little before. */
  private static final long SLACK_MILLIS = Duration.ofHours(12).toMillis();

  private final Sql sql;

  BlindJobs(Sql sql) {
    this.sql = sql;
  }

  /** Those that job histories tell of come first, the busiest of them first. */
  List<CoverageReport.BlindJob> in(Range<Long> time) {
    List<CoverageReport.BlindJob> jobs = new ArrayList<>(ofHistories(time));
    Set<String> listed = jobs.stream().map(CoverageReport.BlindJob::job).collect(toSet());
    ofSchedulers(time)
        .filter(name -> !listed.contains(name))
        .forEach(name -> jobs.add(new CoverageReport.BlindJob(name, 0, null)));
    Declarations declarations = new Declarations(sql);
    return jobs.stream().filter(job -> !declarations.isInForce(job.job())).toList();
  }

  private List<CoverageReport.BlindJob> ofHistories(Range<Long> time) {
    Applications applications = new Applications(sql);
    return new Census(sql, time)
        .jobsWithNoLineage().stream()
            .map(
                job ->
                    new CoverageReport.BlindJob(
                        applications
                            .historyOf(job.application())
                            .flatMap(JobHistory::getSchedulerJob)
                            .flatMap(JobNames::of)
                            .orElse("unnamed"),
                        job.applications(),
                        job.application()))
            .toList();
  }

  private Stream<String> ofSchedulers(Range<Long> time) {
    JobRunIndex runs = new JobRunIndex(sql);
    ScheduledJobs jobs = new ScheduledJobs(sql);
    Range<Long> starts =
        Range.closed(time.lowerEndpoint() - SLACK_MILLIS, time.upperEndpoint() + SLACK_MILLIS);
    return new Executions(sql)
        .succeededIn(time).stream()
            .filter(name -> !runs.anyNamesDataset(name, starts))
            .filter(
                name ->
                    jobs.find(name)
                        .map(ScheduledJob::node)
                        .filter(BlindJobs::mayTouchData)
                        .isPresent());
  }

  private static boolean mayTouchData(Node node) {
    return node.subFlow() == null && !IDLE_TYPES.contains(node.type());
  }
}
