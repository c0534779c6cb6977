package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/** Traces the nodes that bind their branches by position. */
final class SetOperations {
  private final PlanTracer tracer;

  /** By loop: the columns that its recursive branch reads back. */
  private final Map<Long, List<Trace>> loops = new HashMap<>();

  SetOperations(PlanTracer tracer) {
    this.tracer = tracer;
  }

  /** The output bears the ids of the first branch, which would hide the others. */
  Columns union(LogicalPlan plan, Rows rows) {
    List<Columns> branches = new ArrayList<>();
    Trees.children(plan).forEach(branch -> branches.add(tracer.input(branch, rows)));
    Columns first = branches.get(0);
    Columns columns = new Columns();
    for (int i = 0; i < first.size(); i++) {
      List<Trace> alternatives = new ArrayList<>(branches.size());
      for (Columns branch : branches) {
        alternatives.add(branch.traces.get(i));
      }
      tracer.budget.spend(alternatives.size());
      columns.add(first.ids.get(i), first.names.get(i), tracer.use(Trace.union(alternatives)));
    }
    return columns;
  }

  Columns except(LogicalPlan plan, Rows rows) {
    Columns left = tracer.input(Trees.plan(plan, "left"), rows);
    Columns right = tracer.input(Trees.plan(plan, "right"), rows);
    Consumer<SqlWriter> clause =
        out -> {
          for (int i = 0; i < right.size(); i++) {
            out.add(i == 0 ? "EXCEPT SELECT " : ", ");
            out.add(right.traces.get(i), right.names.get(i), Sql.Binding.UNION);
          }
        };
    Sql sql = SqlWriter.compose(new Scope(tracer, right, rows), Sql.Binding.UNION, clause);
    rows.addClause(ClauseKind.FILTER, tracer.use(Trace.derived(right.traces, sql)));
    return compare(left, rows);
  }

  Columns compare(Columns columns, Rows rows) {
    columns.traces.forEach(tracer::use);
    rows.compared = columns.traces;
    return columns;
  }

  /** A recursive CTE. Its traces form a cycle, so a column has the sources of every round. */
  Columns loop(LogicalPlan plan, Rows rows) {
    List<Trace> readBack = new ArrayList<>();
    List<Attribute> output = Trees.output(plan);
    output.forEach(column -> readBack.add(Trace.derived(new ArrayList<>(), null)));
    loops.put(Scala.number(plan, "id"), readBack);
    List<Trace> united = union(plan, rows).traces;
    for (int i = 0; i < readBack.size(); i++) {
      readBack.get(i).parents.add(united.get(i));
    }
    return Columns.of(output, united);
  }

  Columns loopReference(LogicalPlan plan) {
    List<Trace> readBack =
        loops.getOrDefault(Scala.number(plan, "loopId"), Collections.emptyList());
    return Columns.of(Trees.output(plan), readBack);
  }
}
