package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import io.trino.grammar.sql.SqlBaseLexer;
import io.trino.grammar.sql.SqlBaseParser.ColumnReferenceContext;
import io.trino.grammar.sql.SqlBaseParser.DereferenceContext;
import io.trino.grammar.sql.SqlBaseParser.ExistsContext;
import io.trino.grammar.sql.SqlBaseParser.FunctionCallContext;
import io.trino.grammar.sql.SqlBaseParser.GroupingOperationContext;
import io.trino.grammar.sql.SqlBaseParser.LambdaContext;
import io.trino.grammar.sql.SqlBaseParser.MeasureContext;
import io.trino.grammar.sql.SqlBaseParser.OverContext;
import io.trino.grammar.sql.SqlBaseParser.QueryContext;
import io.trino.grammar.sql.SqlBaseParser.SubscriptContext;
import io.trino.grammar.sql.SqlBaseParser.VariableDefinitionContext;
import io.trino.grammar.sql.SqlBaseParser.WindowSpecificationContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Adapts Trino's expressions. A node with no handler is made of the nodes below it. */
final class TrinoExpressions {
  private static final Handlers<TrinoExpressions, Expr> HANDLERS =
      new Handlers<TrinoExpressions, Expr>()
          .on(ColumnReferenceContext.class, TrinoExpressions::column)
          .on(DereferenceContext.class, TrinoExpressions::dereference)
          .on(SubscriptContext.class, TrinoExpressions::subscript)
          .on(FunctionCallContext.class, TrinoExpressions::call)
          .on(LambdaContext.class, TrinoExpressions::lambda)
          .on(GroupingOperationContext.class, TrinoExpressions::grouping)
          .on(ExistsContext.class, TrinoExpressions::exists)
          .on(QueryContext.class, TrinoExpressions::subquery)
          .on(MeasureContext.class, TrinoExpressions::measure);

  private static final Set<String> TAKE_LAMBDAS =
      Set.of(
          "all_match",
          "any_match",
          "array_sort",
          "filter",
          "map_filter",
          "map_zip_with",
          "none_match",
          "reduce",
          "reduce_agg",
          "regexp_replace",
          "transform",
          "transform_keys",
          "transform_values",
          "zip_with");

  private final Places places;
  private final Function<QueryContext, Query> queries;
  private final Budget depth = new Budget("parse", Long.MAX_VALUE);

  /** How many of the lambdas around the node at hand have a parameter of each name. */
  private final Map<String, Integer> parameters = new HashMap<>();

  private String enclosingFunction = "";

  TrinoExpressions(Places places, Function<QueryContext, Query> queries) {
    this.places = places;
    this.queries = queries;
  }

  Expr expr(ParserRuleContext outer) {
    ParserRuleContext node = innermost(outer);
    depth.at(places.offset(node));
    return depth.deeper(
        () ->
            HANDLERS
                .apply(this, node)
                .orElseGet(() -> new Expr.Operation(places.span(node), operands(node))));
  }

  @Nullable Expr exprIfAny(@Nullable ParserRuleContext node) {
    return node == null ? null : expr(node);
  }

  List<Expr> exprs(List<? extends ParserRuleContext> nodes) {
    return nodes.stream().map(this::expr).toList();
  }

  /** Looks through the rules that only pass on what is below them. */
  static ParserRuleContext innermost(ParserRuleContext outer) {
    ParserRuleContext node = outer;
    while (!HANDLERS.has(node)
        && node.getChildCount() == 1
        && node.getChild(0) instanceof ParserRuleContext only) {
      node = only;
    }
    return node;
  }

  /**
   * The nearest nodes below that have handlers. A loop, since a chain of operators is a deep tree.
   */
  List<Expr> operands(ParserRuleContext node) {
    List<Expr> operands = new ArrayList<>();
    Deque<ParseTree> pending = new ArrayDeque<>(List.of(node));
    while (!pending.isEmpty()) {
      ParseTree next = pending.pop();
      if (HANDLERS.has(next)) {
        operands.add(expr((ParserRuleContext) next));
        continue;
      }
      if (next instanceof OverContext over && over.windowName != null) {
        operands.add(new Expr.WindowName(places.name(over.windowName)));
      } else if (next instanceof WindowSpecificationContext window
          && window.existingWindowName != null) {
        operands.add(new Expr.WindowName(places.name(window.existingWindowName)));
      } else if (next instanceof VariableDefinitionContext pattern) {
        throw Refusal.unsupported("a row pattern", places.offset(pattern));
      }
      for (int i = next.getChildCount() - 1; i >= 0; i--) {
        pending.push(next.getChild(i));
      }
    }
    return operands;
  }

  private Expr column(ColumnReferenceContext column) {
    Name name = places.name(column.identifier());
    return parameters.getOrDefault(name.key(), 0) > 0
        ? new Expr.Operation(name.span(), List.of())
        : Expr.Reference.to(List.of(name));
  }

  private Expr dereference(DereferenceContext dereference) {
    Expr base = expr(dereference.base);
    Name field = places.name(dereference.fieldName);
    return base instanceof Expr.Reference reference
        ? Expr.Reference.to(Stream.concat(reference.path().stream(), Stream.of(field)).toList())
        : new Expr.Field(places.span(dereference), base, field);
  }

  private Expr subscript(SubscriptContext subscript) {
    return new Expr.Subscript(places.span(subscript), expr(subscript.value), expr(subscript.index));
  }

  private Expr call(FunctionCallContext call) {
    List<Name> path = places.names(call.qualifiedName().identifier());
    String function = path.get(path.size() - 1).key();
    String outerFunction = enclosingFunction;
    enclosingFunction = function;
    List<Expr> arguments = new ArrayList<>(exprs(call.expression()));
    enclosingFunction = outerFunction;
    if (call.label != null) {
      arguments.add(new Expr.Star(places.span(call), List.of(places.name(call.label)), null));
    }
    List<Expr> keys = new ArrayList<>();
    call.sortItem().forEach(item -> keys.addAll(operands(item)));
    Stream.of(call.filter(), call.over())
        .filter(Objects::nonNull)
        .forEach(clause -> keys.addAll(operands(clause)));
    return new Expr.Call(places.span(call), function, arguments, keys);
  }

  private Expr lambda(LambdaContext lambda) {
    List<Name> names = places.names(lambda.identifier());
    int bodyStart = lambda.expression().getStart().getType();
    if (!TAKE_LAMBDAS.contains(enclosingFunction)
        && (bodyStart == SqlBaseLexer.STRING || bodyStart == SqlBaseLexer.INTEGER_VALUE)
        && names.size() == 1) {
      // PostgreSQL's operator that reaches into JSON.
      return new Expr.Operation(
          places.span(lambda), List.of(Expr.Reference.to(names), expr(lambda.expression())));
    }
    names.forEach(name -> parameters.merge(name.key(), 1, Integer::sum));
    Expr body = expr(lambda.expression());
    names.forEach(name -> parameters.merge(name.key(), -1, Integer::sum));
    return new Expr.Operation(places.span(lambda), List.of(body));
  }

  private Expr grouping(GroupingOperationContext grouping) {
    return new Expr.Operation(
        places.span(grouping),
        grouping.qualifiedName().stream()
            .<Expr>map(name -> Expr.Reference.to(places.names(name.identifier())))
            .toList());
  }

  private Expr exists(ExistsContext exists) {
    return new Expr.Exists(places.span(exists), queries.apply(exists.query()));
  }

  private Expr subquery(QueryContext query) {
    return new Expr.Subquery(places.span(query), queries.apply(query));
  }

  private Expr measure(MeasureContext measure) {
    throw Refusal.unsupported("a row pattern", places.offset(measure));
  }
}
