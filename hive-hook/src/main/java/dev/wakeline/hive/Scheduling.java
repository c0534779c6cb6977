package dev.wakeline.hive;

import dev.wakeline.emitter.jobs.SchedulerJobs;
import dev.wakeline.emitter.jobs.Surroundings;
import dev.wakeline.events.SchedulerJob;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** A copy of what a session says of the scheduler's job that it runs under. */
final class Scheduling {
  /** A server may have been started by a scheduler, and its sessions are not that job's. */
  private static final AtomicBoolean IS_SERVER =
      new AtomicBoolean(
          System.getProperty("sun.java.command", "")
              .contains("org.apache.hive.service.server.HiveServer2"));

  private final Map<String, String> keys = new HashMap<>();
  private final boolean ownsProcess;

  Scheduling(SessionState session, HiveConf conf) {
    if (session.getUserIpAddress() != null) {
      IS_SERVER.set(true);
    }
    ownsProcess = !IS_SERVER.get();
    for (String key : SchedulerJobs.KEYS) {
      // Raw, since expanding ${...} would send on the server's properties and environment.
      String value = conf.getRaw(key);
      if (value != null && (ownsProcess || !isFromAFile(conf, key))) {
        keys.put(key, value);
      }
    }
    String passed = session.getHiveVariables().get(SchedulerJobs.PASSED);
    if (passed != null) {
      keys.put(SchedulerJobs.PASSED, passed);
    }
  }

  /** Hadoop 2 spells it "programatically". */
  private static boolean isFromAFile(HiveConf conf, String key) {
    String[] sources = conf.getPropertySources(key);
    return sources == null
        || sources.length == 0
        || !sources[sources.length - 1].matches("programm?atically");
  }

  /** May read the scheduler's files, which know more than the keys that it hands to Hadoop. */
  @Nullable SchedulerJob job() {
    SchedulerJob own =
        ownsProcess && !keys.containsKey(SchedulerJobs.PASSED)
            ? Surroundings.ofThisProcess().schedulerJob()
            : null;
    return own == null ? SchedulerJobs.in(keys).orElse(null) : own;
  }

  String withoutSecrets(String text) {
    return ownsProcess ? Surroundings.ofThisProcess().withoutSecrets(text) : text;
  }
}
