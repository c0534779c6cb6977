package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** The shapes of aggregates, windows and sort keys in SQL. */
final class WindowForms {
  private WindowForms() {}

  /** Returns false for any other kind of expression. */
  static boolean write(SqlWriter out, Expression expression, List<Expression> operands) {
    if (Scala.is(expression, "RankLike")) {
      // The analyzer has given it the window's order as arguments.
      out.add(expression.prettyName() + "()");
      return true;
    }
    switch (Scala.kind(expression)) {
      case "AggregateExpression":
        aggregate(out, operands.get(0), Scala.flag(expression, "isDistinct"));
        if (operands.size() > 1) {
          out.add(" FILTER (WHERE ").add(operands.get(1)).add(")");
        }
        return true;
      case "WindowExpression":
        out.add(operands.get(0)).add(" OVER (");
        window(out, operands.get(1), !Scala.is(operands.get(0), "WindowFunction"));
        out.add(")");
        return true;
      case "SortOrder":
        boolean descending = Scala.kind(Scala.get(expression, "direction")).equals("Descending");
        boolean nullsLast = Scala.kind(Scala.get(expression, "nullOrdering")).equals("NullsLast");
        out.add(operands.get(0)).add(descending ? " DESC" : "");
        out.add(descending == nullsLast ? "" : nullsLast ? " NULLS LAST" : " NULLS FIRST");
        return true;
      default:
        return false;
    }
  }

  private static void aggregate(SqlWriter out, Expression function, boolean distinct) {
    List<Expression> arguments = Trees.children(function);
    String name = SqlForms.functionName(function);
    if (name.equals("count")
        && !distinct
        && arguments.size() == 1
        && Wrappers.isLiteral(arguments.get(0), 1)) {
      out.add("count(*)");
    } else {
      out.add(name).add(distinct ? "(DISTINCT " : "(").list(arguments).add(")");
    }
  }

  private static void window(SqlWriter out, Expression window, boolean takesFrame) {
    List<Expression> partition = Scala.list(window, "partitionSpec");
    List<Expression> order = Scala.list(window, "orderSpec");
    if (!partition.isEmpty()) {
      out.add("PARTITION BY ").list(partition).add(order.isEmpty() ? "" : " ");
    }
    if (!order.isEmpty()) {
      out.add("ORDER BY ").list(order);
      Object frame = Scala.get(window, "frameSpecification");
      if (takesFrame && Scala.kind(frame).equals("SpecifiedWindowFrame")) {
        frame(out, frame);
      }
    }
  }

  private static void frame(SqlWriter out, Object frame) {
    String type = Scala.text(Scala.get(frame, "frameType"), "sql");
    Expression lower = Trees.expression(frame, "lower");
    Expression upper = Trees.expression(frame, "upper");
    boolean implied =
        type.equals("RANGE")
            && Scala.kind(lower).equals("UnboundedPreceding")
            && Scala.kind(upper).equals("CurrentRow");
    if (!implied) {
      bound(out.add(" " + type + " BETWEEN "), lower);
      bound(out.add(" AND "), upper);
    }
  }

  private static void bound(SqlWriter out, Expression wrapped) {
    Expression bound = Wrappers.strip(wrapped);
    if (Scala.is(bound, "SpecialFrameBoundary")) {
      out.add(bound.sql());
    } else if (Scala.kind(bound).equals("UnaryMinus")) {
      out.add(Trees.children(bound).get(0)).add(" PRECEDING");
    } else {
      out.add(bound).add(" FOLLOWING");
    }
  }
}
