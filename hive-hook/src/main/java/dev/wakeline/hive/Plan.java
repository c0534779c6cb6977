package dev.wakeline.hive;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hive.ql.exec.ExplainTask;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.plan.LoadTableDesc;
import org.apache.hadoop.hive.ql.plan.MoveWork;
import org.jspecify.annotations.Nullable;

/** The parts of a statement's task graph that tell more than its entities do. */
final class Plan {
  final List<Task<?>> tasks;
  final List<Object> ddlWorks = new ArrayList<>();
  final List<MoveWork> moves = new ArrayList<>();

  /** Null in Hive 2.3, which exports with plain copy tasks. */
  final @Nullable Object exportWork;

  /** What the statement creates, or the view that it redefines. */
  final @Nullable NewTable newTable;

  Plan(HookContext context) {
    tasks = tasks(context);
    NewTable created = null;
    Object export = null;
    for (Task<?> task : tasks) {
      Object work = task.getWork();
      if (work instanceof MoveWork) {
        moves.add((MoveWork) work);
      } else if (work != null && HiveVersions.isExportWork(work)) {
        export = work;
      } else if (work != null && HiveVersions.isDdlWork(work)) {
        ddlWorks.add(work);
        NewTable table = NewTable.describedBy(HiveVersions.descriptor(work));
        if (table != null && !table.isMaterializedCte()) {
          created = table;
        }
      }
    }
    newTable = created;
    exportWork = export;
  }

  /** Every task, on all branches of conditional ones too, each once. */
  static List<Task<?>> tasks(HookContext context) {
    List<Task<?>> tasks = new ArrayList<>();
    Set<Task<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Task<?>> pending = new ArrayDeque<>(HiveVersions.rootTasks(context.getQueryPlan()));
    while (!pending.isEmpty()) {
      Task<?> task = pending.remove();
      if (seen.add(task)) {
        tasks.add(task);
        List<Task<?>> next = task.getDependentTasks();
        if (next != null) {
          pending.addAll(next);
        }
      }
    }
    return tasks;
  }

  /** The moves of data into that table, one for each branch of the statement that writes it. */
  List<LoadTableDesc> loadsInto(String table) {
    List<LoadTableDesc> loads = new ArrayList<>();
    for (MoveWork move : moves) {
      LoadTableDesc load = move.getLoadTableWork();
      if (load != null && table.equalsIgnoreCase(load.getTable().getTableName())) {
        loads.add(load);
      }
    }
    return loads;
  }

  boolean isExplain() {
    return tasks.size() == 1 && tasks.get(0) instanceof ExplainTask;
  }

  /** The descriptor of a statement that has only one. */
  Object descriptor() {
    Object descriptor = HiveVersions.descriptor(ddlWorks.get(0));
    if (descriptor == null) {
      throw new IllegalStateException("The plan has no descriptor that we know");
    }
    return descriptor;
  }
}
