package dev.wakeline.agent.mapreduce;

import dev.wakeline.agent.Probe;
import dev.wakeline.agent.Reflection;
import dev.wakeline.agent.boot.WakelineAgent;
import dev.wakeline.emitter.jobs.Surroundings;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The methods of Hadoop's client that are watched. Both of its APIs go through them. */
public final class MapReduceProbes {
  private static final String TYPES = "Lorg/apache/hadoop/mapreduce/";

  /** The jobs whose end is awaited, by their ids. */
  static final Map<String, JobWatch> OPEN = new ConcurrentHashMap<>();

  private MapReduceProbes() {}

  public static List<Probe> all() {
    return Arrays.asList(
        new Submit(),
        new Status(WakelineAgent.YARN_RUNNER),
        new Status(WakelineAgent.LOCAL_RUNNER));
  }

  private static final class Submit extends Probe {
    private static final ThreadLocal<JobWatch> SUBMITTING = new ThreadLocal<>();

    Submit() {
      super(
          WakelineAgent.JOB_SUBMITTER,
          "submitJobInternal(" + TYPES + "Job;" + TYPES + "Cluster;)" + TYPES + "JobStatus;",
          1);
    }

    @Override
    protected void entered(Object submitted) throws ReflectiveOperationException {
      HadoopJob job = new HadoopJob(submitted);
      if (!job.isPartOfHive()) {
        SUBMITTING.set(new JobWatch(job));
        job.tellOf(Surroundings.ofThisProcess());
      }
    }

    @Override
    protected void left(@Nullable Object outcome) throws ReflectiveOperationException {
      JobWatch watch = SUBMITTING.get();
      SUBMITTING.remove();
      if (watch != null && outcome instanceof Throwable) {
        watch.refused((Throwable) outcome);
      } else if (watch != null) {
        watch.accepted();
      }
    }
  }

  /** However a client asks after its job, this is what answers. */
  private static final class Status extends Probe {
    Status(String runner) {
      super(runner, "getJobStatus(" + TYPES + "JobID;)" + TYPES + "JobStatus;", 1);
    }

    @Override
    protected void entered(Object jobId) {}

    @Override
    protected void left(@Nullable Object status) throws ReflectiveOperationException {
      if (!OPEN.isEmpty() && status != null && !(status instanceof Throwable)) {
        JobWatch watch = OPEN.get(String.valueOf(Reflection.call(status, "getJobID")));
        if (watch != null) {
          watch.saw(HadoopJob.endIn(status));
        }
      }
    }
  }
}
