package dev.wakeline.hive;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionState;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.tez.common.counters.CounterGroup;
import org.apache.tez.common.counters.TezCounter;
import org.apache.tez.common.counters.TezCounters;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** Reads what Hive has already fetched about a Tez DAG. */
final class TezJob {
  private static final String DAG_COUNTERS = "org.apache.tez.common.counters.DAGCounter";

  private TezJob() {}

  static Job of(Task<?> task, Configuration conf) {
    TezCounters counters = ((TezTask) task).getTezCounters();
    // Gone by now if it came from the server's pool.
    TezSessionState session = SessionState.get().getTezSession();
    String queue = session == null ? null : session.getQueueName();
    // Hive 4 leaves the last DAG's id in the logging context of the thread that ran it.
    String dagId =
        counters == null || conf.getBoolean("hive.exec.parallel", false) ? null : MDC.get("dagId");
    // Local Tez makes up an id that no ResourceManager knows.
    String applicationId =
        conf.getBoolean("tez.local.mode", false) ? null : applicationId(dagId, session);
    // The compiler has counters of its own, so only these show that those of the DAG arrived.
    if (counters == null || group(counters, DAG_COUNTERS).isEmpty()) {
      return new Job(task, dagId, applicationId, queue, Collections.emptyList(), null);
    }
    return new Job(
        task,
        dagId,
        applicationId,
        queue,
        usage(counters, applicationId, conf),
        new HiveCounters(group(counters, Jobs.hiveCounterGroup(conf)), true));
  }

  private static @Nullable String applicationId(
      @Nullable String dagId, @Nullable TezSessionState session) {
    if (dagId != null) {
      return Jobs.applicationId(dagId);
    }
    Object id =
        session == null || session.getSession() == null
            ? null
            : session.getSession().getAppMasterApplicationId();
    return id == null ? null : id.toString();
  }

  private static List<Usage> usage(
      TezCounters counters, @Nullable String applicationId, Configuration conf) {
    Long millis = group(counters, DAG_COUNTERS).get("WALL_CLOCK_MILLIS");
    if (millis == null) {
      return Collections.emptyList();
    }
    // LLAP's tasks run in its daemons, not in containers of their own.
    if ("llap".equals(conf.get("hive.execution.mode"))) {
      return Collections.singletonList(new Usage(applicationId, millis, null, null));
    }
    return Collections.singletonList(
        new Usage(
            applicationId,
            millis,
            firstPositive(conf, "hive.tez.cpu.vcores", "mapreduce.map.cpu.vcores", 1),
            firstPositive(conf, "hive.tez.container.size", "mapreduce.map.memory.mb", 1024)));
  }

  /** The rule by which Hive sizes its containers. */
  private static int firstPositive(Configuration conf, String own, String inherited, int fallback) {
    int size = conf.getInt(own, -1) > 0 ? conf.getInt(own, -1) : conf.getInt(inherited, -1);
    return size > 0 ? size : fallback;
  }

  /** Asking for a group or counter by name would create it. */
  private static Map<String, Long> group(TezCounters counters, String name) {
    Map<String, Long> values = new HashMap<>();
    for (CounterGroup group : counters) {
      if (group.getName().equals(name)) {
        for (TezCounter counter : group) {
          values.put(counter.getName(), counter.getValue());
        }
      }
    }
    return values;
  }
}
