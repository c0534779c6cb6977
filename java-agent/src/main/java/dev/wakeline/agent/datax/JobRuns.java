package dev.wakeline.agent.datax;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.emitter.jobs.Surroundings;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.Transfer;
import java.util.Collections;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the two events of one job. */
final class JobRuns {
  private static final String KILLED =
      "Killed: its process was told to stop, as by SIGTERM, before the job had ended.";

  private final @Nullable String jobFile;
  private final long startedAt;
  private final Supplier<Surroundings> lookAround;
  private @Nullable Surroundings surroundings;
  private @Nullable String id;

  JobRuns(@Nullable String jobFile, long startedAt, Supplier<Surroundings> lookAround) {
    this.jobFile = jobFile;
    this.startedAt = startedAt;
    this.lookAround = lookAround;
  }

  synchronized Run start(String submitted) {
    Run run = blank(RunStatus.RUNNING);
    new Plan(Json.parse(submitted), Tasks.NONE, new Secrets(surroundings().settings()))
        .describe(run);
    return run;
  }

  /** {@code submitted} is null if DataX never got to a job. */
  synchronized Run end(@Nullable String submitted, Ending ending) {
    Run run = blank(ending.succeeded() ? RunStatus.SUCCEEDED : RunStatus.FAILED);
    run.setEndedAt(ending.time);
    Secrets secrets = new Secrets(surroundings().settings());
    if (submitted == null) {
      run.setPartialReasons(
          Collections.singletonList("DataX did not get as far as starting a job."));
    } else {
      JsonNode job = Json.parse(submitted);
      secrets.learn(job);
      Tasks tasks = new Tasks(Json.parse(ending.rewritten), ending.answers);
      Plan plan = new Plan(job, tasks, secrets);
      plan.describe(run);
      plan.derive(run);
      run.setCopyJob(CopyJobs.of(job));
      // The counters are the JVM's, so until it has tasks they are not this job's.
      Transfer counted = tasks.exist() ? ending.transfer() : null;
      if (counted != null) {
        count(run, counted);
      }
    }
    if (ending.killed) {
      run.setFailure(KILLED);
    } else if (ending.failure != null) {
      run.setFailure(
          submitted == null ? Secrets.kindOf(ending.failure) : secrets.failure(ending.failure));
    }
    return run;
  }

  /** DataX counts for the whole job, and not for each shard. */
  private static void count(Run run, Transfer counted) {
    run.setTransfer(counted);
    if (run.getStatus() == RunStatus.SUCCEEDED && run.getInputs().size() == 1) {
      run.getInputs().get(0).setRows(counted.getRecordsRead());
      run.getInputs().get(0).setByteCount(counted.getBytesRead());
    }
    if (run.getOutputs().size() == 1) {
      run.getOutputs().get(0).setRows(counted.getRecordsWritten().orElse(null));
      run.getOutputs().get(0).setByteCount(counted.getBytesWritten().orElse(null));
    }
  }

  private Run blank(RunStatus status) {
    if (id == null) {
      // DataX's own job id is 0 for nearly every job.
      id = "datax_" + UUID.randomUUID();
    }
    Run run = new Run();
    run.setId(id);
    run.setEngine("datax");
    run.setStatus(status);
    run.setStartedAt(startedAt);
    run.setUser(System.getProperty("user.name"));
    run.setJob(surroundings().jobName());
    run.setSchedulerJob(surroundings().schedulerJob());
    // It may be a URL, whose query says who is asking.
    run.setApplicationName(
        jobFile == null
            ? null
            : JobSettings.name(Redaction.url(jobFile.replaceFirst("(?s)\\?.*", ""))));
    run.setParserSettings(Collections.emptyMap());
    run.setInputs(Collections.emptyList());
    run.setOutputs(Collections.emptyList());
    run.setUsage(Collections.emptyList());
    run.setJobIds(Collections.emptyList());
    run.setApplicationIds(Collections.emptyList());
    run.setPartialReasons(Collections.emptyList());
    return run;
  }

  private Surroundings surroundings() {
    if (surroundings == null) {
      surroundings = lookAround.get();
    }
    return surroundings;
  }
}
