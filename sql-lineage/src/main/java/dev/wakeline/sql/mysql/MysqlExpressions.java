package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.sf.jsqlparser.expression.AnalyticExpression;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.statement.select.Select;
import org.jspecify.annotations.Nullable;

/**
 * Adapts MySQL's expressions. It walks the parser's nodes and not its objects, since every column
 * has a node, whatever holds it.
 */
final class MysqlExpressions {
  private final Parsed parsed;
  private final Function<Select, Query> queries;

  MysqlExpressions(Parsed parsed, Function<Select, Query> queries) {
    this.parsed = parsed;
    this.queries = queries;
  }

  Expr expr(Expression expression) {
    Node node = parsed.node(expression);
    return within(node, parsed.span(Parsed.first(node), Parsed.last(node)));
  }

  @Nullable Expr exprIfAny(@Nullable Expression expression) {
    return expression == null ? null : expr(expression);
  }

  /** The expression that a node holds, which is written in this span. */
  Expr within(Node node, Span span) {
    List<Expr> operands = operands(List.of(node));
    return operands.size() == 1 && operands.get(0).span().equals(span)
        ? operands.get(0)
        : new Expr.Operation(span, operands);
  }

  private List<Expr> operands(List<Node> nodes) {
    List<Expr> operands = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(nodes);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      Expr known = known(node);
      if (known != null) {
        operands.add(known);
      } else {
        for (int i = node.jjtGetNumChildren() - 1; i >= 0; i--) {
          pending.push(node.jjtGetChild(i));
        }
      }
    }
    return operands;
  }

  private @Nullable Expr known(Node node) {
    Object value = node.jjtGetValue();
    if (value instanceof Column column && node.jjtGetNumChildren() == 0) {
      return column(column);
    }
    int first = Parsed.first(node);
    if (value instanceof Select select) {
      Span span = parsed.span(first, Parsed.last(node));
      boolean exists = parsed.words().is(first - 1, "exists");
      return exists
          ? new Expr.Exists(span, queries.apply(select))
          : new Expr.Subquery(span, queries.apply(select));
    }
    if (value instanceof net.sf.jsqlparser.expression.Function && !isWrapper(node)) {
      return call(node, operands(Parsed.children(node)), List.of());
    }
    if (value instanceof AnalyticExpression && !isWrapper(node)) {
      return call(
          node,
          List.of(),
          operands(Parsed.children(node).stream().flatMap(MysqlExpressions::insideCall).toList()));
    }
    return null;
  }

  private static boolean isWrapper(Node node) {
    return node.jjtGetNumChildren() == 1 && node.jjtGetChild(0).jjtGetValue() == node.jjtGetValue();
  }

  private static Stream<Node> insideCall(Node node) {
    return node.jjtGetValue() instanceof net.sf.jsqlparser.expression.Function
        ? Parsed.children(node).stream()
        : Stream.of(node);
  }

  private Expr call(Node node, List<Expr> arguments, List<Expr> window) {
    int first = Parsed.first(node);
    return new Expr.Call(
        parsed.span(first, Parsed.last(node)), parsed.words().key(first), arguments, window);
  }

  private Expr column(Column column) {
    String madeUp = column.getColumnName();
    Name name = parsed.name(madeUp, column);
    return switch (madeUp.charAt(0)) {
      case Respelling.WINDOW -> new Expr.WindowName(name);
      case Respelling.VARIABLE -> new Expr.Opaque(name.span());
      case Respelling.OUTPUT -> new Expr.Operation(name.span(), List.of());
      default -> Expr.Reference.to(parsed.path(column));
    };
  }
}
