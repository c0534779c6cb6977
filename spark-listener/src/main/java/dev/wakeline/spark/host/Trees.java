package dev.wakeline.spark.host;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.trees.Origin;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.catalyst.trees.TreeNodeTag;
import org.apache.spark.sql.catalyst.trees.TreePattern;
import org.jspecify.annotations.Nullable;

/** Short ways into plans and expressions. None of them walks a tree or makes its text. */
public final class Trees {
  private Trees() {}

  public static List<LogicalPlan> children(LogicalPlan plan) {
    return Scala.list(plan, "children");
  }

  public static List<Expression> children(Expression expression) {
    return Scala.list(expression, "children");
  }

  public static List<Attribute> output(Object plan) {
    return Scala.list(plan, "output");
  }

  public static LogicalPlan plan(Object node, String accessor) {
    return (LogicalPlan) Scala.get(node, accessor);
  }

  public static Expression expression(Object node, String accessor) {
    return (Expression) Scala.get(node, accessor);
  }

  public static long id(NamedExpression named) {
    return named.exprId().id();
  }

  /** The plans inside the node's own expressions. */
  public static <T> List<T> subqueries(TreeNode<?> plan) {
    return plan.containsPattern(TreePattern.PLAN_EXPRESSION())
        ? Scala.list(plan, "subqueries")
        : Collections.emptyList();
  }

  public static boolean hasTag(TreeNode<?> node, String tag) {
    return node.getTagValue(new TreeNodeTag<Object>(tag)).isDefined();
  }

  /** The statement that the node was parsed from, unless that was a view's. */
  public static @Nullable String statement(TreeNode<?> node) {
    Origin origin = node.origin();
    return origin.objectType().isDefined() ? null : Scala.findText(origin, "sqlText");
  }

  /** The node's own part of the text that it was parsed from. */
  public static String fragment(TreeNode<?> node) {
    String text = Scala.findText(node.origin(), "sqlText");
    Integer start = (Integer) Scala.find(node.origin(), "startIndex");
    Integer stop = (Integer) Scala.find(node.origin(), "stopIndex");
    return text == null || start == null || stop == null || start > stop || stop >= text.length()
        ? ""
        : text.substring(start, stop + 1);
  }

  public static <T> Set<T> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
