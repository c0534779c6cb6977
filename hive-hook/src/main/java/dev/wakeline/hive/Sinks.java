package dev.wakeline.hive;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.MergeJoinWork;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TezWork;

/**
 * Finds the operators that write a statement's outputs, and how often each is counted.
 *
 * <p>When a task ends, Hive walks its operators as if they were a tree and adds each one's figures
 * to the counters. So a sink below a LATERAL VIEW or a UNION ALL is added once for every path.
 */
final class Sinks {
  static final class Sink {
    final FileSinkOperator operator;
    final long timesCounted;
    final boolean inReducer;

    Sink(FileSinkOperator operator, long timesCounted, boolean inReducer) {
      this.inReducer = inReducer;
      this.operator = operator;
      this.timesCounted = timesCounted;
    }
  }

  private Sinks() {}

  static List<Sink> of(Task<?> task) {
    List<Sink> sinks = new ArrayList<>();
    for (BaseWork vertex : vertices(task.getWork())) {
      Map<Operator<?>, Map<FileSinkOperator, Long>> known = new HashMap<>();
      for (Map.Entry<FileSinkOperator, Long> paths : paths(roots(vertex), known).entrySet()) {
        sinks.add(new Sink(paths.getKey(), paths.getValue(), vertex instanceof ReduceWork));
      }
    }
    return sinks;
  }

  private static List<BaseWork> vertices(Object work) {
    if (work instanceof TezWork) {
      return ((TezWork) work).getAllWork();
    }
    List<BaseWork> vertices = new ArrayList<>();
    if (work instanceof MapredWork) {
      vertices.add(((MapredWork) work).getMapWork());
      vertices.add(((MapredWork) work).getReduceWork());
    }
    return vertices;
  }

  private static Collection<? extends Operator<?>> roots(BaseWork vertex) {
    if (vertex instanceof MergeJoinWork) {
      return roots(((MergeJoinWork) vertex).getMainWork());
    }
    if (vertex instanceof MapWork) {
      return HiveVersions.scansWithInput((MapWork) vertex);
    }
    if (vertex instanceof ReduceWork) {
      return Collections.singleton(((ReduceWork) vertex).getReducer());
    }
    return Collections.emptySet();
  }

  /** Counts the paths from these operators to each sink, visiting every operator once. */
  private static Map<FileSinkOperator, Long> paths(
      Collection<? extends Operator<?>> operators,
      Map<Operator<?>, Map<FileSinkOperator, Long>> known) {
    Map<FileSinkOperator, Long> total = new HashMap<>();
    for (Operator<?> operator : operators) {
      Map<FileSinkOperator, Long> own = known.get(operator);
      if (own == null) {
        own =
            operator.getChildOperators() == null
                ? new HashMap<>()
                : paths(operator.getChildOperators(), known);
        if (operator instanceof FileSinkOperator && writesOutput((FileSinkOperator) operator)) {
          own.put((FileSinkOperator) operator, 1L);
        }
        known.put(operator, own);
      }
      for (Map.Entry<FileSinkOperator, Long> paths : own.entrySet()) {
        total.put(paths.getKey(), total.getOrDefault(paths.getKey(), 0L) + paths.getValue());
      }
    }
    return total;
  }

  /** Number 0 marks results, intermediate files, statistics and the merging of small files. */
  private static boolean writesOutput(FileSinkOperator operator) {
    FileSinkDesc sink = operator.getConf();
    return sink.getDestTableId() > 0 && !sink.isMaterialization();
  }
}
