package dev.wakeline.spark.bus;

import dev.wakeline.spark.host.Scala;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.scheduler.StageInfo;
import org.jspecify.annotations.Nullable;

/** What can be seen of a job that is no part of a SQL execution. */
public final class RddJob {
  public final List<StageInfo> stages;

  /** Null if the job was over, and Spark had let go of it, before we heard of its start. */
  public final @Nullable RDD<?> rdd;

  /** The closure that its tasks run. */
  public final @Nullable Object function;

  RddJob(SparkContext context, int jobId, List<StageInfo> stages) {
    this.stages = stages;
    Object finalStage = Scala.find(active(context, jobId), "finalStage");
    rdd = (RDD<?>) Scala.find(finalStage, "rdd");
    function = Scala.find(finalStage, "func");
  }

  static @Nullable Object active(SparkContext context, int jobId) {
    try {
      return Scala.lookUp(Scala.find(context.dagScheduler(), "jobIdToActiveJob"), jobId);
    } catch (RuntimeException e) {
      // The map belongs to the scheduler's thread, which was resizing it.
      return null;
    }
  }
}
