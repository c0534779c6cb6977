package dev.wakeline.mrhistory;

import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.emitter.mapreduce.JobConfiguration;
import dev.wakeline.emitter.mapreduce.JobCounters;
import dev.wakeline.emitter.mapreduce.JobRun;
import dev.wakeline.emitter.mapreduce.Phase;
import dev.wakeline.events.JobHistory;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TaskUsage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.mapreduce.TaskType;

/** Turns a job into its history and, unless it is part of a Hive statement, its run. */
final class JobEvents {
  private JobEvents() {}

  static List<SpecificRecord> of(FinishedJob job) {
    JobConfiguration conf = job.configuration();
    JobHistory history =
        JobHistory.newBuilder()
            .setJobId(job.files().id().toString())
            .setApplicationId(job.files().id().applicationId())
            .setUsage(
                Stream.of(
                        usage(job, Phase.MAPS, TaskType.MAP),
                        usage(job, Phase.REDUCES, TaskType.REDUCE))
                    .flatMap(Optional::stream)
                    .toList())
            .setConsumption(job.log().counters().consumption(job.log().isMapOnly()).orElse(null))
            .setPartialReasons(job.shortfalls())
            .build();
    // Without its configuration it may be Hive's, and a run would count that statement twice.
    if (conf == null) {
      return List.of(history);
    }
    history.setSchedulerJob(conf.schedulerJob().orElse(null));
    if (conf.hiveQuery().isPresent()) {
      history.setRunId(conf.hiveQuery().orElseThrow());
      return List.of(history);
    }
    Optional<Outcome> outcome = job.outcome();
    if (outcome.isEmpty()) {
      return List.of(history);
    }
    history.setRunId(history.getJobId());
    return List.of(run(job, conf, outcome.get(), history), history);
  }

  private static Run run(
      FinishedJob job, JobConfiguration conf, Outcome outcome, JobHistory history) {
    JobLog log = job.log();
    boolean whole = log.shortfall().isEmpty();
    JobCounters kept = whole && outcome.succeeded() ? log.counters() : new JobCounters();
    Run.Builder run =
        JobRun.of(history.getJobId(), conf, log.user().orElse(null), kept, log.isMapOnly());
    log.queue().map(JobSettings::name).ifPresent(run::setQueue);
    return run.setStatus(outcome.succeeded() ? RunStatus.SUCCEEDED : RunStatus.FAILED)
        .setStartedAt(outcome.submittedAt())
        .setEndedAt(outcome.finishedAt())
        .setJobIds(List.of(history.getJobId()))
        .setApplicationIds(List.of(history.getApplicationId()))
        // A run's figures are taken as whole. The history's can be marked as partial.
        .setUsage(whole ? history.getUsage() : List.of())
        .setConsumption(whole ? history.getConsumption().orElse(null) : null)
        .setFailure(
            outcome.succeeded()
                ? null
                : conf.prose(JobRun.failure(outcome.status(), log.failure())))
        .build();
  }

  private static Optional<TaskUsage> usage(FinishedJob job, Phase phase, TaskType type) {
    return phase.usage(
        job.files().id().applicationId(),
        job.log().counters(),
        job.configuration(),
        job.log().attemptMillis(type));
  }
}
