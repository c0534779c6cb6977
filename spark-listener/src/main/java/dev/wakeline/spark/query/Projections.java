package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/** Traces the nodes that compute a list of named expressions. */
final class Projections {
  private Projections() {}

  static Columns project(LogicalPlan plan, Scope scope) {
    List<NamedExpression> list = Scala.list(plan, "projectList");
    int passed = passedOn(plan, list, scope.input);
    Columns columns = new Columns();
    for (int i = 0; i < list.size(); i++) {
      Expression expression = (Expression) list.get(i);
      Trace repeated = scope.repeatedColumn(expression, i);
      Trace column = repeated == null ? scope.trace(expression) : repeated;
      columns.add(list.get(i), i < passed ? column : scope.tracer.use(column));
    }
    return columns;
  }

  /**
   * How many of the first columns only pass through, without the user having named them: in a USING
   * join, in the padding of char columns, and where a column is added to all the others.
   */
  private static int passedOn(LogicalPlan plan, List<NamedExpression> list, Columns input) {
    if (Trees.hasTag(plan, "hidden_output")
        && Scala.kind(Scala.get(plan, "child")).equals("Join")) {
      return list.size();
    }
    boolean padded = false;
    for (int i = 0; i < input.size(); i++) {
      NamedExpression column = i < list.size() ? list.get(i) : null;
      if (column instanceof Alias && Wrappers.isPadding(((Alias) column).child())) {
        padded = true;
      } else if (column == null || Trees.id(column) != input.ids.get(i)) {
        return 0;
      }
    }
    return padded || list.size() > input.size() ? input.size() : 0;
  }

  static Columns aggregate(LogicalPlan plan, Scope scope) {
    List<Expression> keys = Scala.list(plan, "groupingExpressions");
    keys.removeIf(Expansions::isGroupingMark);
    scope.addClause(ClauseKind.GROUP, keys);
    Columns columns = new Columns();
    for (NamedExpression column : Scala.<NamedExpression>list(plan, "aggregateExpressions")) {
      Object function = Scala.find(Wrappers.strip((Expression) column), "aggregateFunction");
      if (function != null && Scala.kind(function).equals("PivotFirst")) {
        columns.add(column, pivot(function, scope));
      } else {
        Trace value = scope.use((Expression) column);
        // Under the user's own name, a grouping id is a number like any other.
        boolean plain = value.elements.isEmpty() || column.name().equals(Expansions.GROUPING_ID);
        columns.add(
            column, plain ? value : Trace.derived(Collections.singletonList(value), value.sql));
      }
    }
    return columns;
  }

  /** A pivot gathers an array with one cell for each value, and a projection takes it apart. */
  private static Trace pivot(Object function, Scope scope) {
    Expression key = Trees.expression(function, "pivotColumn");
    Expression aggregate = Trees.expression(function, "valueColumn");
    List<Trace> parents = Arrays.asList(scope.use(aggregate), scope.use(key));
    Trace array = Trace.derived(parents, null);
    array.elements = new ArrayList<>();
    for (Object value : Scala.list(function, "pivotColumnValues")) {
      Consumer<SqlWriter> cell =
          out ->
              out.add(aggregate)
                  .add(" FILTER (WHERE ")
                  .add(key, Sql.Binding.BITS)
                  .add(" = ")
                  .literal(value, key.dataType())
                  .add(")");
      array.elements.add(Trace.derived(parents, SqlWriter.compose(scope, Sql.Binding.ATOM, cell)));
    }
    return array;
  }

  static Columns window(LogicalPlan plan, Scope scope) {
    Columns columns = new Columns().addAll(scope.input);
    for (NamedExpression column : Scala.<NamedExpression>list(plan, "windowExpressions")) {
      columns.add(column, scope.use((Expression) column));
    }
    return columns;
  }
}
