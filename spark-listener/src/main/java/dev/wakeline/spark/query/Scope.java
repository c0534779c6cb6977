package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.jspecify.annotations.Nullable;

/** Traces the expressions of one plan node, over the columns that they can see. */
final class Scope {
  final PlanTracer tracer;
  final Columns input;

  /** Takes the node's clauses and subqueries. */
  final Rows rows;

  Scope(PlanTracer tracer, Columns input, Rows rows) {
    this.tracer = tracer;
    this.input = input;
    this.rows = rows;
  }

  /** Traces an expression, whose columns the statement thereby uses. */
  Trace use(Expression expression) {
    return tracer.use(trace(expression));
  }

  Trace trace(Expression expression) {
    Expression inner = Wrappers.strip(expression);
    Trace column = column(inner);
    if (column != null && !namesGroupingKeys(column, expression)) {
      return column;
    }
    return Trace.derived(parents(expression), SqlWriter.write(this, inner));
  }

  /**
   * The input's column at that position, if the expression only names it. An id alone may not say
   * which is meant: SELECT a, a INTERSECT SELECT b, c gives two columns of one id.
   */
  @Nullable Trace repeatedColumn(Expression expression, int position) {
    Expression inner = Wrappers.strip(expression);
    if (!(inner instanceof Attribute) || position >= input.size()) {
      return null;
    }
    long id = Trees.id((Attribute) inner);
    Trace column = input.traces.get(position);
    return id == input.ids.get(position) && !column.equals(input.find(id)) ? column : null;
  }

  /** One trace for several expressions, such as the keys of a sort. */
  Trace useAll(List<Expression> expressions) {
    List<Trace> parents = new ArrayList<>();
    expressions.forEach(expression -> parents.addAll(parents(expression)));
    return tracer.use(Trace.derived(parents, SqlWriter.writeList(this, expressions)));
  }

  void addClause(ClauseKind kind, List<Expression> expressions) {
    if (!expressions.isEmpty()
        && !expressions.stream().allMatch(e -> Wrappers.isLiteral(e, true))) {
      rows.addClause(kind, useAll(expressions));
    }
  }

  /** The trace of a column, or of one element of it. Null for any other expression. */
  @Nullable Trace column(Expression expression) {
    if (expression instanceof Attribute) {
      Trace own = input.find(Trees.id((Attribute) expression));
      return own == null ? tracer.outerColumn((Attribute) expression) : own;
    }
    String kind = Scala.kind(expression);
    if (kind.equals("GetArrayItem")) {
      return element(expression);
    }
    // The analyzer turns grouping(key) into (id >> n) & 1L. A user's own mask is an int.
    if (kind.equals("BitwiseAnd")
        && Wrappers.isLiteral(Trees.expression(expression, "right"), 1L)) {
      Expression shifted = Wrappers.strip(Trees.expression(expression, "left"));
      return Scala.kind(shifted).equals("ShiftRight") ? element(shifted) : null;
    }
    return null;
  }

  private @Nullable Trace element(Expression selection) {
    List<Expression> operands = Trees.children(selection);
    Expression whole = Wrappers.strip(operands.get(0));
    Trace column = whole instanceof Attribute ? column(whole) : null;
    if (column == null || column.elements.isEmpty() || !(operands.get(1) instanceof Literal)) {
      return null;
    }
    int index = ((Number) ((Literal) operands.get(1)).value()).intValue();
    return index >= 0 && index < column.elements.size() ? column.elements.get(index) : null;
  }

  Rows subquery(Expression subquery) {
    return tracer.subquery(Trees.plan(subquery, "plan"), input);
  }

  List<Trace> parents(Expression expression) {
    List<Trace> parents = new ArrayList<>();
    collect(expression, expression, parents);
    return parents;
  }

  private void collect(Expression expression, Expression whole, List<Trace> parents) {
    tracer.budget.descend();
    Trace column = column(expression);
    if (column != null) {
      parents.add(column);
      if (namesGroupingKeys(column, whole)) {
        parents.addAll(column.elements);
      }
    } else if (expression instanceof SubqueryExpression) {
      // Its children are the outer columns that it uses, which its own plan accounts for.
      Rows inner = subquery(expression);
      rows.parents.add(inner);
      if (!Scala.kind(expression).equals("Exists")) {
        parents.addAll(inner.columns.traces);
      }
    } else if (Scala.kind(expression).equals("OuterReference")) {
      collect(Trees.expression(expression, "e"), whole, parents);
    } else {
      for (Expression child : Trees.children(expression)) {
        collect(child, whole, parents);
      }
    }
    tracer.budget.ascend();
  }

  private static boolean namesGroupingKeys(Trace column, Expression whole) {
    return !column.elements.isEmpty() && GroupingIds.hasArguments(whole);
  }
}
