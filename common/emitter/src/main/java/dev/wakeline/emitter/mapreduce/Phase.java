package dev.wakeline.emitter.mapreduce;

import dev.wakeline.events.TaskUsage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tasks of a job that have one size. */
public enum Phase {
  MAPS(Key.MAP_VCORES, Key.MAP_MEMORY),
  REDUCES(Key.REDUCE_VCORES, Key.REDUCE_MEMORY);

  private final Key vcores;
  private final Key memory;

  Phase(Key vcores, Key memory) {
    this.vcores = vcores;
    this.memory = memory;
  }

  /**
   * The job's counters have the sizes that YARN granted. Without them, those asked for stand.
   *
   * @param attemptMillis the time of its attempts, for a job that has no counters of its own
   */
  public Optional<TaskUsage> usage(
      String applicationId,
      JobCounters counters,
      @Nullable JobConfiguration conf,
      long attemptMillis) {
    long counted = counters.valueOf(JobCounters.JOB, "MILLIS_" + name());
    long millis = counted > 0 ? counted : attemptMillis;
    if (millis <= 0) {
      return Optional.empty();
    }
    return Optional.of(
        new TaskUsage(
            applicationId,
            millis,
            size(
                counters.valueOf(JobCounters.JOB, "VCORES_MILLIS_" + name()), millis, conf, vcores),
            size(counters.valueOf(JobCounters.JOB, "MB_MILLIS_" + name()), millis, conf, memory)));
  }

  private static @Nullable Integer size(
      long sizeTimesMillis, long millis, @Nullable JobConfiguration conf, Key asked) {
    if (sizeTimesMillis > 0) {
      return (int) Math.round((double) sizeTimesMillis / millis);
    }
    return conf == null ? null : conf.number(asked).orElse(null);
  }
}
