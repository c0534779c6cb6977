package dev.wakeline.emitter.mapreduce;

import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.Consumption;
import dev.wakeline.events.Run;
import org.jspecify.annotations.Nullable;

/** The run of a job that is no part of a Hive statement, the same from each source that sees it. */
public final class JobRun {
  private JobRun() {}

  /**
   * All but its status, times and figures.
   *
   * @param user null to go by the configuration
   * @param kept the counters of a job that succeeded; none for any other, whose output is not kept
   */
  public static Run.Builder of(
      String id, JobConfiguration conf, @Nullable String user, JobCounters kept, boolean mapOnly) {
    boolean pig = PigData.isPig(conf);
    String owner = user == null ? conf.get(Key.USER).orElse(null) : user;
    Touched touched = new Touched(conf, owner);
    Long rows = kept.consumption(mapOnly).flatMap(Consumption::getOutputRecords).orElse(null);
    String operation =
        pig
            ? new PigData(conf, kept, touched).read(rows)
            : new MapReduceData(conf, kept, touched).read(rows);
    return Run.newBuilder()
        .setId(id)
        .setEngine(pig ? "pig" : "mapreduce")
        .setRuntime(pig ? "mr" : null)
        .setOperation(operation)
        .setUser(owner == null ? null : JobSettings.name(owner))
        .setQueue(conf.name(Key.QUEUE).orElse(null))
        .setJob(conf.name(Key.WAKELINE_JOB).orElse(null))
        .setSchedulerJob(conf.schedulerJob().orElse(null))
        .setSessionId(conf.name(Key.PIG_SCRIPT).orElse(id))
        .setSessionSpansSources(true)
        .setApplicationName(conf.get(Key.JOB_NAME).map(conf::prose).orElse(null))
        .setInputs(touched.inputs())
        .setOutputs(touched.outputs())
        .setPartialReasons(touched.partialReasons())
        .setColumnsUnknown("A MapReduce job does not tell which columns it used.");
  }

  /** Takes Hadoop's word for the state, and its explanation. Not redacted. */
  public static String failure(String state, String why) {
    return ("The job ended as " + state + ".\n" + why).trim();
  }
}
