package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Item;
import dev.wakeline.sql.tree.Key;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Query.SetOperator;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.With;
import io.trino.grammar.sql.SqlBaseParser.ExpressionContext;
import io.trino.grammar.sql.SqlBaseParser.GroupingElementContext;
import io.trino.grammar.sql.SqlBaseParser.GroupingSetContext;
import io.trino.grammar.sql.SqlBaseParser.InlineTableContext;
import io.trino.grammar.sql.SqlBaseParser.NamedQueryContext;
import io.trino.grammar.sql.SqlBaseParser.ParenthesizedExpressionContext;
import io.trino.grammar.sql.SqlBaseParser.QueryContext;
import io.trino.grammar.sql.SqlBaseParser.QueryNoWithContext;
import io.trino.grammar.sql.SqlBaseParser.QueryPrimaryDefaultContext;
import io.trino.grammar.sql.SqlBaseParser.QuerySpecificationContext;
import io.trino.grammar.sql.SqlBaseParser.QueryTermContext;
import io.trino.grammar.sql.SqlBaseParser.QueryTermDefaultContext;
import io.trino.grammar.sql.SqlBaseParser.RowConstructorContext;
import io.trino.grammar.sql.SqlBaseParser.SelectAllContext;
import io.trino.grammar.sql.SqlBaseParser.SelectItemContext;
import io.trino.grammar.sql.SqlBaseParser.SelectSingleContext;
import io.trino.grammar.sql.SqlBaseParser.SetOperationContext;
import io.trino.grammar.sql.SqlBaseParser.SetQuantifierContext;
import io.trino.grammar.sql.SqlBaseParser.SubqueryContext;
import io.trino.grammar.sql.SqlBaseParser.TableContext;
import io.trino.grammar.sql.SqlBaseParser.WindowDefinitionContext;
import io.trino.grammar.sql.SqlBaseParser.WithContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Adapts Trino's queries. */
final class TrinoQueries {
  private static final Handlers<TrinoQueries, Query> PRIMARIES =
      new Handlers<TrinoQueries, Query>()
          .on(
              QueryPrimaryDefaultContext.class,
              (self, node) -> self.select(node.querySpecification(), List.of()))
          .on(SubqueryContext.class, (self, node) -> self.body(node.queryNoWith()))
          .on(TableContext.class, TrinoQueries::table)
          .on(InlineTableContext.class, TrinoQueries::values);

  private final Places places;
  private final TrinoExpressions expressions;
  private final TrinoRelations relations;

  TrinoQueries(Places places) {
    this.places = places;
    expressions = new TrinoExpressions(places, this::query);
    relations = new TrinoRelations(places, expressions, this::query);
  }

  TrinoExpressions expressions() {
    return expressions;
  }

  TrinoRelations relations() {
    return relations;
  }

  Query query(QueryContext query) {
    WithContext with = query.with();
    if (with == null) {
      return body(query.queryNoWith());
    }
    List<With.Definition> definitions = new ArrayList<>();
    for (NamedQueryContext cte : with.namedQuery()) {
      definitions.add(
          new With.Definition(
              places.name(cte.name), places.names(cte.columnAliases()), query(cte.query())));
    }
    With.Sight sight = with.RECURSIVE() == null ? With.Sight.EARLIER : With.Sight.RECURSIVE;
    return new With(definitions, sight).around(body(query.queryNoWith()));
  }

  private Query body(QueryNoWithContext body) {
    List<Key> keys = body.sortItem().stream().map(item -> key(item.expression())).toList();
    List<List<Key>> sorts = keys.isEmpty() ? List.of() : List.of(keys);
    if (body.queryTerm() instanceof QueryTermDefaultContext term
        && term.queryPrimary() instanceof QueryPrimaryDefaultContext block) {
      return select(block.querySpecification(), sorts);
    }
    return term(body.queryTerm()).sortedBy(sorts);
  }

  private Key key(ExpressionContext key) {
    return Key.orPosition(expressions.expr(key), places.tokens());
  }

  private Query term(QueryTermContext root) {
    Deque<SetOperationContext> operations = new ArrayDeque<>();
    QueryTermContext node = root;
    while (node instanceof SetOperationContext operation) {
      operations.push(operation);
      node = operation.left;
    }
    Query first =
        PRIMARIES.apply(this, ((QueryTermDefaultContext) node).queryPrimary()).orElseThrow();
    List<Query.Branch> rest =
        operations.stream()
            .map(operation -> new Query.Branch(operator(operation), term(operation.right)))
            .toList();
    return rest.isEmpty() ? first : new Query.Combined(first, rest);
  }

  private static SetOperator operator(SetOperationContext operation) {
    if (operation.UNION() == null) {
      return operation.EXCEPT() == null ? SetOperator.INTERSECT : SetOperator.EXCEPT;
    }
    SetQuantifierContext quantifier = operation.setQuantifier();
    return quantifier != null && quantifier.ALL() != null
        ? SetOperator.UNION_ALL
        : SetOperator.UNION;
  }

  private Query select(QuerySpecificationContext select, List<List<Key>> sorts) {
    Map<String, List<Expr>> windows = new HashMap<>();
    for (WindowDefinitionContext window : select.windowDefinition()) {
      windows.put(
          places.name(window.name).key(), expressions.operands(window.windowSpecification()));
    }
    List<Key> groupBy = new ArrayList<>();
    if (select.groupBy() != null) {
      for (GroupingElementContext element : select.groupBy().groupingElement()) {
        for (GroupingSetContext set : element.getRuleContexts(GroupingSetContext.class)) {
          set.expression().forEach(key -> groupBy.add(key(key)));
        }
      }
    }
    return new Query.Select(
        places.offset(select),
        select.setQuantifier() != null && select.setQuantifier().DISTINCT() != null,
        select.selectItem().stream().map(this::item).toList(),
        relations.from(select.relation()),
        expressions.exprIfAny(select.where),
        groupBy,
        expressions.exprIfAny(select.having),
        windows,
        null,
        sorts);
  }

  private Item item(SelectItemContext item) {
    if (item instanceof SelectSingleContext single) {
      return new Item.Single(
          expressions.expr(single.expression()), places.nameIfAny(single.identifier()));
    }
    SelectAllContext all = (SelectAllContext) item;
    if (all.primaryExpression() == null) {
      return new Item.All(new Expr.Star(places.span(all), List.of(), null));
    }
    if (all.columnAliases() == null
        && expressions.expr(all.primaryExpression()) instanceof Expr.Reference owner) {
      return new Item.All(new Expr.Star(places.span(all), owner.path(), null));
    }
    throw Refusal.unsupported("a star with aliases or after an expression", places.offset(all));
  }

  private Query table(TableContext table) {
    return Query.allOf(
        new Relation.Table(places.names(table.qualifiedName().identifier())),
        places.offset(table),
        List.of());
  }

  private Query values(InlineTableContext values) {
    List<List<Expr>> rows = new ArrayList<>();
    for (ExpressionContext row : values.expression()) {
      ParserRuleContext inner = TrinoExpressions.innermost(row);
      boolean bracketed =
          inner instanceof RowConstructorContext || inner instanceof ParenthesizedExpressionContext;
      rows.add(
          expressions.exprs(
              bracketed ? inner.getRuleContexts(ExpressionContext.class) : List.of(row)));
    }
    List<String> names = IntStream.range(0, rows.get(0).size()).mapToObj(i -> "_col" + i).toList();
    return new Query.Values(places.offset(values), names, rows);
  }
}
