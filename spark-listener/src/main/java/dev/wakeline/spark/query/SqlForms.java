package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.BinaryOperator;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;

/** The shape of each kind of expression in SQL. One that is not listed is a function call. */
final class SqlForms {
  private static final Sql.Binding OPERAND = Sql.Binding.BITS;

  private final SqlWriter out;

  /** Spark 4 gives a value that BETWEEN or nullif uses twice a name. */
  private final Map<Object, Expression> commonExpressions = new HashMap<>();

  SqlForms(SqlWriter out) {
    this.out = out;
  }

  static Sql.Binding binding(Expression wrapped) {
    Expression expression = Wrappers.strip(wrapped);
    if (expression instanceof BinaryOperator) {
      switch (((BinaryOperator) expression).sqlOperator()) {
        case "OR":
          return Sql.Binding.OR;
        case "AND":
          return Sql.Binding.AND;
        case "&":
        case "|":
        case "^":
          return Sql.Binding.BITS;
        case "+":
        case "-":
          return Sql.Binding.SUM;
        case "*":
        case "/":
        case "%":
        case "div":
          return Sql.Binding.PRODUCT;
        case "pmod":
          return Sql.Binding.ATOM;
        default:
          return Sql.Binding.COMPARISON;
      }
    }
    switch (Scala.kind(expression)) {
      case "Not":
        return Sql.Binding.NOT;
      case "IsNull":
      case "IsNotNull":
      case "In":
      case "InSubquery":
      case "Like":
      case "RLike":
        return Sql.Binding.COMPARISON;
      default:
        return isReplaced(expression)
            ? binding(Trees.children(expression).get(0))
            : Sql.Binding.ATOM;
    }
  }

  /** Such as nvl, whose one child is the coalesce that Spark runs in its place. */
  private static boolean isReplaced(Expression expression) {
    return Scala.is(expression, "InheritAnalysisRules") || Scala.kind(expression).equals("With");
  }

  void write(Expression expression) {
    List<Expression> operands = Trees.children(expression);
    Sql.Binding binding = binding(expression);
    if (expression instanceof BinaryOperator && binding != Sql.Binding.ATOM) {
      infix(operands, ((BinaryOperator) expression).sqlOperator(), binding);
    } else if (isReplaced(expression)) {
      for (Expression definition : operands.subList(1, operands.size())) {
        commonExpressions.put(Scala.get(definition, "id"), Trees.expression(definition, "child"));
      }
      out.add(operands.get(0));
    } else if (!writePredicate(expression, operands)
        && !writeValue(expression, operands)
        && !WindowForms.write(out, expression, operands)) {
      out.add(functionName(expression)).add("(").list(operands).add(")");
    }
  }

  private void infix(List<Expression> operands, String operator, Sql.Binding binding) {
    boolean associative = binding == Sql.Binding.AND || binding == Sql.Binding.OR;
    Sql.Binding tighter = binding.tighter();
    out.add(operands.get(0), binding == Sql.Binding.COMPARISON ? tighter : binding)
        .add(" " + operator + " ")
        .add(operands.get(1), associative ? binding : tighter);
  }

  private boolean writePredicate(Expression expression, List<Expression> operands) {
    switch (Scala.kind(expression)) {
      case "Not":
        Expression negated = Wrappers.strip(operands.get(0));
        if (Scala.kind(negated).equals("EqualTo")) {
          infix(Trees.children(negated), "<>", Sql.Binding.COMPARISON);
        } else {
          out.add("NOT ").add(negated, Sql.Binding.NOT);
        }
        return true;
      case "IsNull":
        out.add(operands.get(0), OPERAND).add(" IS NULL");
        return true;
      case "IsNotNull":
        out.add(operands.get(0), OPERAND).add(" IS NOT NULL");
        return true;
      case "Like":
      case "RLike":
        infix(operands, Scala.kind(expression).toUpperCase(Locale.ROOT), Sql.Binding.COMPARISON);
        return true;
      case "In":
        out.add(operands.get(0), OPERAND).add(" IN (");
        out.list(operands.subList(1, operands.size())).add(")");
        return true;
      case "InSubquery":
        int last = operands.size() - 1;
        if (last == 1) {
          out.add(operands.get(0), OPERAND);
        } else {
          out.add("(").list(operands.subList(0, last)).add(")");
        }
        out.add(" IN ").add(operands.get(last));
        return true;
      case "Exists":
        out.add("EXISTS (SELECT ...)");
        return true;
      default:
        return false;
    }
  }

  private boolean writeValue(Expression expression, List<Expression> operands) {
    if (expression instanceof SubqueryExpression) {
      Columns selected = out.scope.subquery(expression).columns;
      for (int i = 0; i < selected.size(); i++) {
        out.add(i == 0 ? "(SELECT " : ", ");
        out.add(selected.traces.get(i), selected.names.get(i), Sql.Binding.UNION);
      }
      out.add(" ...)");
      return true;
    }
    switch (Scala.kind(expression)) {
      case "Cast":
        out.add(Scala.text(expression, "evalMode").equals("TRY") ? "TRY_CAST(" : "CAST(");
        out.add(operands.get(0)).add(" AS " + expression.dataType().sql() + ")");
        return true;
      case "CaseWhen":
        out.add("CASE");
        for (int i = 0; i < operands.size(); i++) {
          out.add(i % 2 == 1 ? " THEN " : i == operands.size() - 1 ? " ELSE " : " WHEN ");
          out.add(operands.get(i));
        }
        out.add(" END");
        return true;
      case "UnaryMinus":
        out.add("-").add(operands.get(0), Sql.Binding.ATOM);
        return true;
      case "GetStructField":
        out.add(operands.get(0), Sql.Binding.ATOM).add(".");
        out.name(Scala.text(expression, "extractFieldName"));
        return true;
      case "GetArrayStructFields":
        out.add(operands.get(0), Sql.Binding.ATOM).add(".");
        out.name(Scala.text(Scala.get(expression, "field"), "name"));
        return true;
      case "GetArrayItem":
      case "GetMapValue":
        out.add(operands.get(0), Sql.Binding.ATOM).add("[").add(operands.get(1)).add("]");
        return true;
      case "LambdaFunction":
        out.add(operands.size() == 2 ? "" : "(").list(operands.subList(1, operands.size()));
        out.add(operands.size() == 2 ? " -> " : ") -> ").add(operands.get(0));
        return true;
      case "NullIfResult":
        out.add("if(").add(operands.get(0)).add(", NULL, ").add(operands.get(1)).add(")");
        return true;
      case "TypedNullLiteral":
        out.add("NULL");
        return true;
      case "NamedLambdaVariable":
        out.name(Scala.text(expression, "name"));
        return true;
      case "CommonExpressionRef":
        out.add(
            Objects.requireNonNull(commonExpressions.get(Scala.get(expression, "id"))), OPERAND);
        return true;
      default:
        return false;
    }
  }

  static String functionName(Expression function) {
    if (Scala.is(function, "UserDefinedExpression")) {
      return Scala.text(function, "name");
    }
    // A function of a V2 catalog, or of one of Spark's own classes, is a call of a Java method.
    if (Scala.is(function, "InvokeLike")) {
      Object scalar = Scala.find(function, "scalarFunction");
      String name = Scala.findText(scalar, "name");
      return name != null ? name : Objects.toString(Scala.find(function, "functionName"), "new");
    }
    return function.prettyName();
  }
}
