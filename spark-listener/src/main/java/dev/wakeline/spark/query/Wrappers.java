package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.jspecify.annotations.Nullable;

/** Sees through what the analyzer wraps around the user's expressions. */
final class Wrappers {
  private static final Set<String> AROUND_FIRST_CHILD =
      new HashSet<>(
          Arrays.asList(
              "Alias",
              "AssertNotNull",
              "CheckOverflow",
              "CheckOverflowInTableInsert",
              "CheckOverflowInTableWrite",
              "Empty2Null",
              "KnownNotNull",
              "KnownNotContainsNull",
              "KnownNullable",
              "NamedArgumentExpression",
              "SQLScalarFunction",
              "ToPrettyString",
              "UpCast"));

  private Wrappers() {}

  static Expression strip(Expression expression) {
    Expression inner = expression;
    while (!(inner instanceof Attribute)) {
      String kind = Scala.kind(inner);
      if (inner instanceof Alias) {
        inner = ((Alias) inner).child();
      } else if (kind.equals("OuterReference")) {
        inner = Trees.expression(inner, "e");
      } else if (AROUND_FIRST_CHILD.contains(kind)
          || (kind.equals("Cast") && !Trees.hasTag(inner, "user_specified_cast"))
          || isPadding(inner)) {
        inner = Trees.children(inner).get(0);
      } else {
        break;
      }
    }
    return inner;
  }

  /** Spark pads a char column when it reads it, and checks its length when it writes it. */
  static boolean isPadding(Expression expression) {
    return Scala.kind(expression).equals("StaticInvoke")
        && Scala.text(expression, "staticObject").endsWith("CharVarcharCodegenUtils");
  }

  static boolean isLiteral(Expression expression, @Nullable Object value) {
    Expression inner = strip(expression);
    return inner instanceof Literal && Objects.equals(((Literal) inner).value(), value);
  }
}
