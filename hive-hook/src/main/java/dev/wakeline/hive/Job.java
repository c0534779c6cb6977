package dev.wakeline.hive;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Task;
import org.jspecify.annotations.Nullable;

/** A MapReduce job or Tez DAG that one of a statement's tasks launched. */
final class Job {
  final Task<?> task;
  final @Nullable String id;
  final @Nullable String applicationId;
  final @Nullable String queue;
  final List<Usage> usage;

  /** The counters of Hive's operators; null if the job's counters did not reach Hive. */
  final @Nullable Map<String, Long> hiveCounters;

  Job(
      Task<?> task,
      @Nullable String id,
      @Nullable String applicationId,
      @Nullable String queue,
      List<Usage> usage,
      @Nullable Map<String, Long> hiveCounters) {
    this.task = task;
    this.id = id;
    this.applicationId = applicationId;
    this.queue = queue;
    this.usage = usage;
    this.hiveCounters = hiveCounters;
  }
}
