package dev.wakeline.hive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.MapRedStats;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapreduce.JobCounter;
import org.jspecify.annotations.Nullable;

/** Reads what Hive has already fetched about a MapReduce job. */
final class MapReduceJob {
  private MapReduceJob() {}

  static Job of(Task<?> task, Configuration conf) {
    String id = task.getJobID();
    String applicationId = Jobs.applicationId(id);
    Counters counters = counters(task);
    if (counters == null) {
      return new Job(task, id, applicationId, null, Collections.emptyList(), null);
    }
    return new Job(
        task,
        id,
        applicationId,
        null,
        usage(group(counters, JobCounter.class.getName()), applicationId),
        group(counters, Jobs.hiveCounterGroup(conf)));
  }

  /** Only YARN counts task time, so a local job has none. */
  static List<Usage> usage(Map<String, Long> job, @Nullable String applicationId) {
    List<Usage> usage = new ArrayList<>();
    for (String phase : new String[] {"MAPS", "REDUCES"}) {
      long millis = job.getOrDefault("MILLIS_" + phase, 0L);
      if (millis > 0) {
        usage.add(
            new Usage(
                applicationId,
                millis,
                size(job.get("VCORES_MILLIS_" + phase), millis),
                size(job.get("MB_MILLIS_" + phase), millis)));
      }
    }
    return usage;
  }

  /** The session keeps these by stage, so they may be another statement's. */
  private static @Nullable Counters counters(Task<?> task) {
    Map<String, MapRedStats> byStage = SessionState.get().getMapRedStats();
    MapRedStats stats = byStage == null ? null : byStage.get(task.getId());
    if (stats == null || !task.getJobID().equals(stats.getJobId())) {
      return null;
    }
    Counters counters = stats.getCounters();
    return counters == null || counters.countCounters() == 0 ? null : counters;
  }

  /** Asking for a group or counter by name would create it. */
  private static Map<String, Long> group(Counters counters, String name) {
    Map<String, Long> values = new HashMap<>();
    for (Counters.Group group : counters) {
      if (group.getName().equals(name)) {
        for (Counters.Counter counter : group) {
          values.put(counter.getName(), counter.getValue());
        }
      }
    }
    return values;
  }

  private static @Nullable Integer size(@Nullable Long sizeTimesMillis, long millis) {
    return sizeTimesMillis == null ? null : (int) Math.round((double) sizeTimesMillis / millis);
  }
}
