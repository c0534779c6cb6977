package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.run.JoinDraft;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.TreePattern;

/** Reads the conditions of an analyzed plan for the columns on which it joins its inputs. */
final class JoinFinder {
  /** Finds a column that a condition names. */
  private interface Names extends Function<Attribute, List<Original>> {}

  private final Tables tables;
  private final Budget budget = new Budget();
  private final Originals originals;
  private final JoinKeys keys = new JoinKeys(budget);
  private final IdentityHashMap<LogicalPlan, Way> walked = new IdentityHashMap<>();
  private final IdentityHashMap<LogicalPlan, Way> apart = new IdentityHashMap<>();

  private JoinFinder(Tables tables) {
    this.tables = tables;
    this.originals = new Originals(tables, budget);
  }

  static Collection<JoinDraft> joinsOf(LogicalPlan query, Tables tables) {
    JoinFinder finder = new JoinFinder(tables);
    finder.walk(query, Way.TOP, column -> Collections.emptyList());
    return finder.keys.joins();
  }

  private void walk(LogicalPlan plan, Way way, Names outer) {
    if (!mayTie(plan)) {
      return;
    }
    budget.spend(way.cost());
    Way first = walked.putIfAbsent(plan, way);
    if (first != null) {
      if (!first.equals(way)) {
        keys.passOver(way);
      }
      return;
    }
    budget.descend();
    Names names =
        column -> {
          List<Original> own = originals.below(plan, way, column);
          return own.isEmpty() ? outer.apply(column) : own;
        };
    String kind = Scala.kind(plan);
    if (kind.equals("Join") || kind.equals("Filter")) {
      read(plan, way, names);
    }
    for (LogicalPlan subquery : Trees.<LogicalPlan>subqueries(plan)) {
      walk(subquery, toQuery(subquery, way), names);
    }
    if (kind.equals("CTERelationRef")) {
      walk(tables.definition(plan), way, outer);
    } else if (kind.equals("WithCTE")) {
      // Each reading of a view has CTEs of its own. One that nothing refers to is not run.
      tables.defineCommonTables(plan);
      walk(Trees.plan(plan, "plan"), way, outer);
    } else {
      List<LogicalPlan> children = Trees.children(plan);
      for (int i = 0; i < children.size(); i++) {
        walk(children.get(i), Originals.toChild(plan, way, i, children.size()), outer);
      }
    }
    budget.ascend();
  }

  /** Spark keeps these marks for each node, so a plan with no join costs no walk. */
  private static boolean mayTie(LogicalPlan plan) {
    return plan.containsPattern(TreePattern.JOIN())
        || plan.containsPattern(TreePattern.PLAN_EXPRESSION())
        || plan.containsPattern(TreePattern.OUTER_REFERENCE())
        || plan.containsPattern(TreePattern.CTE());
  }

  private Way toQuery(LogicalPlan subquery, Way from) {
    return apart.computeIfAbsent(subquery, first -> from.subquery(apart.size()));
  }

  private void read(LogicalPlan plan, Way way, Names names) {
    Expression condition = (Expression) Scala.find(plan, "condition");
    Deque<Expression> parts = new ArrayDeque<>();
    if (condition != null) {
      parts.add(condition);
    }
    while (!parts.isEmpty()) {
      budget.spend(1);
      Expression part = Wrappers.strip(parts.remove());
      String kind = Scala.kind(part);
      if (kind.equals("And")) {
        parts.addAll(Trees.children(part));
      } else if (kind.equals("InSubquery")) {
        search(part, way, names);
      } else if (!(kind.equals("EqualTo") || kind.equals("EqualNullSafe"))
          || !equate(plan, part, names)) {
        keys.restrict(columnsIn(part, names));
      }
    }
  }

  /** Returns whether both sides are plain columns. */
  private boolean equate(LogicalPlan plan, Expression equality, Names names) {
    Expression left = Wrappers.strip(Trees.expression(equality, "left"));
    Expression right = Wrappers.strip(Trees.expression(equality, "right"));
    boolean plain = left instanceof Attribute && right instanceof Attribute;
    if (plain && pairsRows(plan, (Attribute) left, (Attribute) right)) {
      keys.equate(names.apply((Attribute) left), names.apply((Attribute) right));
    }
    return plain;
  }

  /**
   * An outer join keeps the rows that fail its condition, which so says nothing of one side. Nor
   * does what a subquery asks of the outer query's columns alone.
   */
  private static boolean pairsRows(LogicalPlan plan, Attribute one, Attribute other) {
    Object type = Scala.find(plan, "joinType");
    boolean filters = type == null || Scala.is(type, "InnerLike");
    for (LogicalPlan child : Trees.children(plan)) {
      boolean hasOne = Originals.gives(child, one);
      boolean hasOther = Originals.gives(child, other);
      if (hasOne || hasOther) {
        return filters || hasOne != hasOther;
      }
    }
    return false;
  }

  private void search(Expression in, Way way, Names names) {
    LogicalPlan query = Trees.plan(Scala.get(in, "query"), "plan");
    List<Expression> values = Scala.list(in, "values");
    List<Attribute> answers = Trees.output(query);
    for (int i = 0; i < values.size(); i++) {
      Expression value = Wrappers.strip(values.get(i));
      List<Original> answer = originals.of(query, toQuery(query, way), answers.get(i));
      if (value instanceof Attribute) {
        keys.equate(names.apply((Attribute) value), answer);
      } else {
        answer.addAll(columnsIn(value, names));
        keys.restrict(answer);
      }
    }
  }

  private List<Original> columnsIn(Expression expression, Names names) {
    List<Original> columns = new ArrayList<>();
    Deque<Expression> pending = new ArrayDeque<>(Collections.singleton(expression));
    while (!pending.isEmpty()) {
      budget.spend(1);
      Expression next = Wrappers.strip(pending.remove());
      if (next instanceof Attribute) {
        columns.addAll(names.apply((Attribute) next));
      } else if (!(next instanceof SubqueryExpression)) {
        pending.addAll(Trees.children(next));
      }
    }
    return columns;
  }
}
