package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/** Adapts Hive's expressions. A node with no handler is an operator or a constant. */
final class HiveExpressions {
  private static final Map<Integer, BiFunction<HiveExpressions, Node, Expr>> HANDLERS =
      Map.of(
          HiveParser.TOK_TABLE_OR_COL, HiveExpressions::column,
          HiveParser.DOT, HiveExpressions::dot,
          HiveParser.LSQUARE, HiveExpressions::subscript,
          HiveParser.TOK_FUNCTION, HiveExpressions::call,
          HiveParser.TOK_FUNCTIONDI, HiveExpressions::call,
          HiveParser.TOK_FUNCTIONSTAR, HiveExpressions::call,
          HiveParser.TOK_ALLCOLREF, HiveExpressions::star,
          HiveParser.TOK_SUBQUERY_EXPR, HiveExpressions::subquery);

  private static final Set<String> CASTS =
      Set.of(
          "tinyint",
          "smallint",
          "int",
          "bigint",
          "float",
          "double",
          "boolean",
          "string",
          "binary",
          "date",
          "timestamp");

  private final Function<Node, Query> queries;
  private final Budget depth = new Budget("parse", Long.MAX_VALUE);

  HiveExpressions(Function<Node, Query> queries) {
    this.queries = queries;
  }

  Expr expr(Node node) {
    depth.at(node.offset());
    return depth.deeper(
        () -> HANDLERS.getOrDefault(node.type(), HiveExpressions::operation).apply(this, node));
  }

  List<Expr> exprs(List<Node> nodes) {
    return nodes.stream().map(this::expr).toList();
  }

  private Expr operation(Node node) {
    return new Expr.Operation(node.span(), operands(node));
  }

  /**
   * The nearest nodes below that have handlers. A loop, since a chain of operators is a deep tree.
   */
  List<Expr> operands(Node node) {
    List<Expr> operands = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(node.children());
    while (!pending.isEmpty()) {
      Node next = pending.pop();
      if (HANDLERS.containsKey(next.type())) {
        operands.add(expr(next));
      } else if (next.is(HiveParser.TOK_QUERY)) {
        throw next.unsupported();
      } else {
        for (int i = next.size() - 1; i >= 0; i--) {
          pending.push(next.child(i));
        }
      }
    }
    return operands;
  }

  private Expr column(Node node) {
    return node.child(0).is(HiveParser.TOK_DEFAULT_VALUE)
        ? new Expr.Operation(node.span(), List.of())
        : new Expr.Reference(node.span(), List.of(node.child(0).name()));
  }

  private Expr dot(Node node) {
    Expr base = expr(node.child(0));
    Name field = node.child(1).name();
    if (base instanceof Expr.Reference reference
        && reference.span().start() == reference.path().get(0).offset()) {
      return new Expr.Reference(
          new Span(
              Math.min(node.offset(), base.span().start()),
              Math.max(node.span().end(), field.span().end())),
          Stream.concat(reference.path().stream(), Stream.of(field)).toList());
    }
    return new Expr.Field(node.span(), base, field);
  }

  private Expr subscript(Node node) {
    return new Expr.Subscript(node.span(), expr(node.child(0)), expr(node.child(1)));
  }

  Expr.Call call(Node node) {
    String function = functionName(node.child(0));
    List<Expr> arguments = new ArrayList<>();
    List<Expr> window = new ArrayList<>();
    if (node.is(HiveParser.TOK_FUNCTIONSTAR) && !function.equals("count")) {
      arguments.add(new Expr.Star(node.span(), List.of(), null));
    }
    for (Node child : node.childrenFrom(1)) {
      switch (child.type()) {
        case HiveParser.TOK_WINDOWSPEC -> window.addAll(window(child));
        case HiveParser.TOK_WITHIN_GROUP -> window.addAll(operands(child));
        default -> arguments.add(expr(child));
      }
    }
    return new Expr.Call(node.span(), function, arguments, window);
  }

  /** A cast is a call of its type. */
  private static String functionName(Node name) {
    String function = name.text().toLowerCase(Locale.ROOT);
    boolean isType =
        name.is(HiveParser.Identifier) ? CASTS.contains(function) : function.startsWith("tok_");
    return isType ? "cast" : function;
  }

  List<Expr> window(Node specification) {
    List<Expr> keys = new ArrayList<>();
    specification
        .first(HiveParser.Identifier)
        .ifPresent(base -> keys.add(new Expr.WindowName(base.name())));
    keys.addAll(operands(specification));
    return keys;
  }

  Expr.Star star(Node node) {
    return new Expr.Star(node.span(), node.size() == 0 ? List.of() : node.child(0).names(), null);
  }

  private Expr subquery(Node node) {
    Query query = queries.apply(node.child(1));
    if (node.child(0).first(HiveParser.KW_EXISTS).isPresent()) {
      return new Expr.Exists(node.span(), query);
    }
    List<Expr> operands = new ArrayList<>(exprs(node.childrenFrom(2)));
    operands.add(new Expr.Subquery(node.span(), query));
    return new Expr.Operation(node.span(), operands);
  }
}
