package dev.wakeline.agent.mapreduce;

import static dev.wakeline.agent.Reflection.call;

import dev.wakeline.emitter.jobs.SchedulerJobs;
import dev.wakeline.emitter.jobs.Surroundings;
import dev.wakeline.emitter.mapreduce.JobConfiguration;
import dev.wakeline.emitter.mapreduce.JobCounters;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hadoop's mapreduce.Job, by reflection. The methods are the same in Hadoop 2.10 to 3.4. */
final class HadoopJob {
  private final Object job;
  private final Object conf;

  HadoopJob(Object job) throws ReflectiveOperationException {
    this.job = job;
    this.conf = call(job, "getConfiguration");
  }

  /** Null while the job runs. */
  static @Nullable JobEnd endIn(Object status) throws ReflectiveOperationException {
    if (!(Boolean) call(status, "isJobComplete")) {
      return null;
    }
    long finishedAt = (Long) call(status, "getFinishTime");
    String why = Objects.toString(call(status, "getFailureInfo"), "");
    return JobEnd.as(
        call(status, "getState").toString(),
        why.equals("NA") ? "" : why,
        finishedAt > 0 ? finishedAt : System.currentTimeMillis());
  }

  boolean isPartOfHive() {
    return JobConfiguration.isPartOfHive(this::raw);
  }

  /** So its history, which outranks this source, names the same job as this process does. */
  void tellOf(Surroundings surroundings) throws ReflectiveOperationException {
    setIfAbsent(SchedulerJobs.PASSED, surroundings.schedulerJobToPass().orElse(null));
    setIfAbsent(Surroundings.JOB, surroundings.jobName());
  }

  private void setIfAbsent(String name, @Nullable String value)
      throws ReflectiveOperationException {
    if (value != null && raw(name) == null) {
      call(conf, "set", name, value);
    }
  }

  private @Nullable String raw(String name) {
    try {
      return (String) call(conf, "getRaw", name);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  String id() throws ReflectiveOperationException {
    return call(job, "getJobID").toString();
  }

  /** With no variable filled in, as its history will have them. */
  Map<String, String> settings() {
    Map<String, String> copy = new HashMap<>();
    for (Object setting : (Iterable<?>) conf) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) setting;
      copy.put((String) entry.getKey(), (String) entry.getValue());
    }
    return copy;
  }

  /** On YARN, this is a remote call. */
  @Nullable JobEnd askForEnd() throws ReflectiveOperationException {
    return endIn(call(job, "getStatus"));
  }

  /** On YARN, this is a remote call. A job that Hadoop has forgotten has none. */
  JobCounters askForCounters() throws ReflectiveOperationException {
    JobCounters copy = new JobCounters();
    Iterable<?> groups = (Iterable<?>) call(job, "getCounters");
    for (Object group : groups == null ? Collections.emptyList() : groups) {
      String name = (String) call(group, "getName");
      for (Object counter : (Iterable<?>) group) {
        copy.add(name, (String) call(counter, "getName"), (Long) call(counter, "getValue"));
      }
    }
    return copy;
  }
}
