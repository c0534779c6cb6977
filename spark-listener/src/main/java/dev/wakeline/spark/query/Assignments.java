package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/**
 * Reads UPDATE, DELETE and MERGE back out of the queries that the analyzer has made of them. Those
 * also copy rows and columns, and fill deleted rows with nulls, none of which the user assigned.
 */
final class Assignments {
  private static final String OPERATION_COLUMN = "__row_operation";
  private static final int DELETE_OPERATION = 1;

  private Assignments() {}

  /** Has the columns of {@code table}, with constants for those that stay as they are. */
  static Rows of(PlanTracer tracer, LogicalPlan command, LogicalPlan table, String operation) {
    Rows rows = new Rows();
    List<Attribute> target = Trees.output(table);
    Set<Long> targetIds = target.stream().map(Trees::id).collect(Collectors.toSet());
    if (operation.equals("MERGE")) {
      LogicalPlan merge = Trees.plan(command, "query");
      rows.columns = merge(merge, tracer.scope(merge, rows), targetIds);
      return rows;
    }
    Scope scope = new Scope(tracer, tracer.input(table, rows), rows);
    Expression condition = Trees.expression(command, "condition");
    scope.addClause(ClauseKind.FILTER, Collections.singletonList(condition));
    Map<String, Expression> values =
        operation.equals("UPDATE") ? updatedValues(command) : Collections.emptyMap();
    for (Attribute column : target) {
      Expression value = values.getOrDefault(column.name(), column);
      rows.columns.add(
          column,
          isUnchanged(value, column.name(), targetIds) ? Trace.constant() : scope.use(value));
    }
    return rows;
  }

  private static Map<String, Expression> updatedValues(LogicalPlan command) {
    LogicalPlan query = Trees.plan(command, "query");
    boolean copies = Scala.kind(command).equals("ReplaceData");
    // With a subquery in the condition, the changed rows and the copied ones are two branches.
    while (copies && (Scala.kind(query).equals("Union") || onlyAddsOperation(query))) {
      query = Trees.children(query).get(0);
    }
    // An update may be a delete and then an insert.
    List<Expression> row =
        Scala.kind(query).equals("Expand")
            ? Scala.elements(Scala.list(query, "projections").get(1))
            : Scala.list(query, "projectList");
    List<Attribute> output = Trees.output(query);
    Map<String, Expression> values = new HashMap<>();
    for (int i = 0; i < output.size(); i++) {
      Expression value = Wrappers.strip(row.get(i));
      boolean guarded = copies && Scala.kind(value).equals("If");
      values.put(output.get(i).name(), guarded ? Trees.expression(value, "trueValue") : value);
    }
    return values;
  }

  /** Spark 4.0 and 4.1 put such a projection on top. */
  private static boolean onlyAddsOperation(LogicalPlan project) {
    return Scala.<NamedExpression>list(project, "projectList").stream()
        .allMatch(column -> column instanceof Attribute || column.name().equals(OPERATION_COLUMN));
  }

  static Columns merge(LogicalPlan plan, Scope scope, Set<Long> targetIds) {
    List<Attribute> output = Trees.output(plan);
    List<List<Expression>> written = new ArrayList<>();
    for (Expression instruction : instructions(plan)) {
      scope.addClause(
          ClauseKind.FILTER, Collections.singletonList(Trees.expression(instruction, "condition")));
      for (Object values : Scala.list(instruction, "outputs")) {
        List<Expression> row = Scala.elements(values);
        if (!output.get(0).name().equals(OPERATION_COLUMN)
            || !Wrappers.isLiteral(row.get(0), DELETE_OPERATION)) {
          written.add(row);
        }
      }
    }
    Columns columns = new Columns();
    for (int i = 0; i < output.size(); i++) {
      List<Trace> values = new ArrayList<>();
      for (List<Expression> row : written) {
        if (!isUnchanged(row.get(i), output.get(i).name(), targetIds)) {
          values.add(scope.use(row.get(i)));
        }
      }
      columns.add(output.get(i), values.isEmpty() ? Trace.constant() : Trace.union(values));
    }
    return columns;
  }

  static List<Expression> instructions(LogicalPlan merge) {
    List<Expression> instructions = Scala.list(merge, "matchedInstructions");
    instructions.addAll(Scala.list(merge, "notMatchedInstructions"));
    instructions.addAll(Scala.list(merge, "notMatchedBySourceInstructions"));
    return instructions;
  }

  private static boolean isUnchanged(Expression value, String column, Set<Long> targetIds) {
    Expression inner = Wrappers.strip(value);
    return inner instanceof Attribute
        && targetIds.contains(Trees.id((Attribute) inner))
        && ((Attribute) inner).name().equalsIgnoreCase(column);
  }
}
