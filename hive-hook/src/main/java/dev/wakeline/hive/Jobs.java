package dev.wakeline.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.jspecify.annotations.Nullable;

/** Finds the jobs that a statement launched, whether or not they succeeded. */
final class Jobs {
  /** A local job has letters where this has the ResourceManager's start time. */
  private static final Pattern ON_YARN = Pattern.compile("(?:job|dag)_(\\d+_\\d+)(?:_\\d+)?");

  private Jobs() {}

  static List<Job> of(HookContext context) {
    List<Job> jobs = new ArrayList<>();
    for (Task<?> task : Plan.tasks(context)) {
      // TezJob is loaded only here, as Tez may not be installed.
      if (task.getWork() instanceof TezWork) {
        if (task.started() || task.done()) {
          jobs.add(TezJob.of(task, context.getConf()));
        }
      } else if (task.getJobID() != null) {
        jobs.add(MapReduceJob.of(task, context.getConf()));
      }
    }
    return jobs;
  }

  /** The YARN application of a job or DAG. */
  static @Nullable String applicationId(String jobId) {
    Matcher id = ON_YARN.matcher(jobId);
    return id.matches() ? "application_" + id.group(1) : null;
  }

  static String hiveCounterGroup(Configuration conf) {
    return conf.get("hive.counters.group.name", "HIVE");
  }
}
