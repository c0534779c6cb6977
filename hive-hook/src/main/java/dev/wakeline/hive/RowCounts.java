package dev.wakeline.hive;

import dev.wakeline.hive.Sinks.Sink;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.TaskRunner;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.jspecify.annotations.Nullable;

/** Works out the rows written to each output from counters that {@link Sinks over-count}. */
final class RowCounts {
  private RowCounts() {}

  /** By the output's name, leaving out any for which a part is unknown. */
  static Map<String, Long> of(HookContext context, List<Job> jobs) {
    Map<String, Long> rows = new HashMap<>();
    Set<String> unknown = new HashSet<>();
    // Only these ran to the end: not the other branches of a conditional, nor one that a backup
    // task had to stand in for.
    for (TaskRunner runner : context.getCompleteTaskList()) {
      if (runner.getTaskResult().getExitVal() != 0) {
        continue;
      }
      HiveCounters counters = counters(runner.getTask(), jobs);
      for (List<Sink> branch : byBranch(Sinks.of(runner.getTask()))) {
        String output = outputName(branch.get(0).operator.getConf(), context);
        if (output == null) {
          continue;
        }
        Long written = counters == null ? null : written(branch, counters);
        if (written == null) {
          unknown.add(output);
        } else {
          rows.put(output, rows.getOrDefault(output, 0L) + written);
        }
      }
    }
    rows.keySet().removeAll(unknown);
    return rows;
  }

  private static @Nullable HiveCounters counters(Task<?> task, List<Job> jobs) {
    for (Job job : jobs) {
      if (job.task.equals(task)) {
        return job.counters;
      }
    }
    return null;
  }

  /** Each INSERT clause has a number. On Tez, a union gives it a sink in several vertices. */
  private static Iterable<List<Sink>> byBranch(List<Sink> sinks) {
    Map<Integer, List<Sink>> branches = new HashMap<>();
    for (Sink sink : sinks) {
      int number = sink.operator.getConf().getDestTableId();
      branches.computeIfAbsent(number, key -> new ArrayList<>()).add(sink);
    }
    return branches.values();
  }

  private static @Nullable Long written(List<Sink> branch, HiveCounters counters) {
    if (branch.get(0).inReducer && !counters.reducersReported) {
      return EmptyInput.rowsInto(branch.get(0).operator);
    }
    // The table's name follows the number, but Hadoop cuts a counter's name at 64 characters.
    String name = "RECORDS_OUT_" + branch.get(0).operator.getConf().getDestTableId();
    long counted = 0;
    for (Map.Entry<String, Long> counter : counters.byName.entrySet()) {
      if (counter.getKey().equals(name) || counter.getKey().startsWith(name + "_")) {
        counted += counter.getValue();
      }
    }
    if (counted == 0) {
      return 0L;
    }
    Long evenly = divided(counted, branch);
    return evenly == null ? writtenByOperator(branch, counters.byName, counted) : evenly;
  }

  /** For sinks that are counted unequally often. Hive 2.3 has no counter for each operator. */
  private static @Nullable Long writtenByOperator(
      List<Sink> branch, Map<String, Long> counters, long counted) {
    Map<String, List<Sink>> byOperator = new HashMap<>();
    for (Sink sink : branch) {
      byOperator.computeIfAbsent(sink.operator.getOperatorId(), id -> new ArrayList<>()).add(sink);
    }
    long rows = 0;
    long explained = 0;
    for (Map.Entry<String, List<Sink>> operator : byOperator.entrySet()) {
      long own = counters.getOrDefault("RECORDS_OUT_OPERATOR_" + operator.getKey(), 0L);
      Long written = divided(own, operator.getValue());
      if (written == null) {
        return null;
      }
      rows += written;
      explained += own;
    }
    return explained == counted ? rows : null;
  }

  /** Null unless the sinks are counted equally often, and that divides the count. */
  private static @Nullable Long divided(long counted, List<Sink> sinks) {
    long times = sinks.get(0).timesCounted;
    for (Sink sink : sinks) {
      if (sink.timesCounted != times) {
        return null;
      }
    }
    return counted % times == 0 ? counted / times : null;
  }

  private static @Nullable String outputName(FileSinkDesc sink, HookContext context) {
    String table = sink.getTableInfo().getTableName();
    if (table != null) {
      return Names.lowerCase(table);
    }
    String number = Integer.toString(sink.getDestTableId());
    String folder = HiveVersions.destinations(context.getQueryPlan()).get(number);
    List<String> matches = new ArrayList<>();
    for (Entity entity : context.getOutputs()) {
      if (folder != null && entity.getD() != null && isAt(entity.getD().toUri(), folder)) {
        matches.add(Names.ofPath(entity, context.getConf()));
      }
    }
    return matches.size() == 1 ? matches.get(0) : null;
  }

  /** The plan has a folder as it was typed, while Hive 4 qualifies its entity. */
  private static boolean isAt(URI output, String folder) {
    URI typed = URI.create(folder);
    boolean samePath =
        typed.getPath().startsWith("/")
            ? output.getPath().equals(typed.getPath())
            : ("/" + output.getPath()).endsWith("/" + typed.getPath());
    return samePath
        && (typed.getScheme() == null || typed.getScheme().equals(output.getScheme()))
        && (typed.getAuthority() == null || typed.getAuthority().equals(output.getAuthority()));
  }
}
