package dev.wakeline.agent.mapreduce;

import dev.wakeline.emitter.mapreduce.JobRun;
import org.jspecify.annotations.Nullable;

/** How and when a job ended. */
final class JobEnd {
  final long time;

  /** Not redacted, and null for a success. */
  final @Nullable String failure;

  private JobEnd(long time, @Nullable String failure) {
    this.time = time;
    this.failure = failure;
  }

  /** Takes Hadoop's own word for the state. */
  static JobEnd as(String state, String why, long time) {
    return new JobEnd(time, state.equals("SUCCEEDED") ? null : JobRun.failure(state, why));
  }

  static JobEnd refused(Throwable why) {
    return new JobEnd(System.currentTimeMillis(), "The job was not submitted: " + why);
  }

  static JobEnd withItsProcess() {
    return new JobEnd(
        System.currentTimeMillis(),
        "Killed: it ran in its client's process, which exited or was told to stop before the job had ended.");
  }
}
