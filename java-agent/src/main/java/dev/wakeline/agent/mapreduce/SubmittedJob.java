package dev.wakeline.agent.mapreduce;

import dev.wakeline.emitter.jobs.Surroundings;
import dev.wakeline.emitter.mapreduce.JobConfiguration;
import dev.wakeline.emitter.mapreduce.JobCounters;
import dev.wakeline.emitter.mapreduce.JobRun;
import dev.wakeline.emitter.mapreduce.Phase;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TaskUsage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes the events of one job from a copy of its settings, on the emitter's thread. */
final class SubmittedJob {
  private final @Nullable String jobId;
  private final Map<String, String> settings;
  private final long startedAt;
  private @Nullable JobConfiguration conf;
  private @Nullable String runId;

  /** {@code jobId} is null for a job that Hadoop refused. */
  SubmittedJob(@Nullable String jobId, Map<String, String> settings, long startedAt) {
    this.jobId = jobId;
    this.settings = settings;
    this.startedAt = startedAt;
  }

  boolean isLocal() {
    return jobId != null && jobId.startsWith("job_local");
  }

  synchronized Run start() {
    return describe(new JobCounters()).setStatus(RunStatus.RUNNING).build();
  }

  synchronized Run end(JobEnd end, JobCounters counters) {
    JobConfiguration read = conf();
    Run.Builder run =
        describe(counters)
            .setStatus(end.failure == null ? RunStatus.SUCCEEDED : RunStatus.FAILED)
            .setEndedAt(Math.max(startedAt, end.time))
            .setConsumption(counters.consumption(read.isMapOnly()).orElse(null));
    if (end.failure != null) {
      run.setFailure(read.prose(Surroundings.ofThisProcess().withoutSecrets(end.failure)));
    }
    List<TaskUsage> usage = new ArrayList<>();
    for (String application : run.getApplicationIds()) {
      for (Phase phase : Phase.values()) {
        phase.usage(application, counters, read, 0).ifPresent(usage::add);
      }
    }
    return run.setUsage(usage).build();
  }

  private Run.Builder describe(JobCounters counters) {
    Run.Builder run =
        JobRun.of(runId(), conf(), null, counters, conf().isMapOnly())
            .setStartedAt(startedAt)
            .setApplicationIds(Collections.emptyList());
    if (jobId != null) {
      run.setJobIds(Collections.singletonList(jobId));
    }
    if (isLocal()) {
      run.setRuntime("local").setQueue(null);
    } else if (jobId != null) {
      run.setApplicationIds(Collections.singletonList(jobId.replace("job_", "application_")));
    }
    if (run.getApplicationName() != null) {
      run.setApplicationName(Surroundings.ofThisProcess().withoutSecrets(run.getApplicationName()));
    }
    return run;
  }

  /** On YARN it is the job's id, as in its history. Those of local jobs repeat. */
  private String runId() {
    if (runId == null) {
      runId = jobId == null || isLocal() ? "mapreduce_" + UUID.randomUUID() : jobId;
    }
    return runId;
  }

  private JobConfiguration conf() {
    if (conf == null) {
      JobConfiguration read = new JobConfiguration();
      // Hadoop names the user only once it has accepted the job's output.
      read.settings().add("user.name", System.getProperty("user.name", ""));
      settings.forEach((name, value) -> read.settings().add(name, value.trim()));
      settings.clear();
      conf = read;
    }
    return conf;
  }
}
