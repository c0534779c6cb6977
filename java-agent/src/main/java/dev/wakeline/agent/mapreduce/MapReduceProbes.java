package dev.wakeline.agent.mapreduce;

import dev.wakeline.agent.Probe;
import dev.wakeline.agent.Reflection;
import dev.wakeline.agent.boot.WakelineAgent;
import dev.wakeline.emitter.jobs.Surroundings;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** The innermost first, since an input format may run a job to work out another's splits. */
    private static final ThreadLocal<Deque<Optional<JobWatch>>> SUBMITTING =
        ThreadLocal.withInitial(ArrayDeque::new);

    Submit() {
      super(
          WakelineAgent.JOB_SUBMITTER,
          "submitJobInternal(" + TYPES + "Job;" + TYPES + "Cluster;)" + TYPES + "JobStatus;",
          1);
    }

    @Override
    protected void entered(Object submitted) throws ReflectiveOperationException {
      Optional<JobWatch> watch = Optional.empty();
      try {
        HadoopJob job = new HadoopJob(submitted);
        if (!job.isPartOfHive()) {
          watch = Optional.of(new JobWatch(job));
          job.tellOf(Surroundings.ofThisProcess());
        }
      } finally {
        SUBMITTING.get().push(watch);
      }
    }

    @Override
    protected void left(@Nullable Object outcome) throws ReflectiveOperationException {
      JobWatch watch = SUBMITTING.get().pop().orElse(null);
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
          watch.lookout.saw(HadoopJob.endIn(status));
        }
      }
    }
  }
}
