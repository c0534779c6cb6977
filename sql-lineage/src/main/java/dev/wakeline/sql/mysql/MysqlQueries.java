package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Item;
import dev.wakeline.sql.tree.Key;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Query.SetOperator;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.With;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.expression.WindowDefinition;
import net.sf.jsqlparser.expression.operators.relational.ExpressionList;
import net.sf.jsqlparser.expression.operators.relational.ParenthesedExpressionList;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.statement.select.AllColumns;
import net.sf.jsqlparser.statement.select.AllTableColumns;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.IntersectOp;
import net.sf.jsqlparser.statement.select.ParenthesedSelect;
import net.sf.jsqlparser.statement.select.PlainSelect;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.SelectItem;
import net.sf.jsqlparser.statement.select.SetOperation;
import net.sf.jsqlparser.statement.select.SetOperationList;
import net.sf.jsqlparser.statement.select.TableStatement;
import net.sf.jsqlparser.statement.select.UnionOp;
import net.sf.jsqlparser.statement.select.Values;
import net.sf.jsqlparser.statement.select.WithItem;
import org.jspecify.annotations.Nullable;

/** Adapts MySQL's queries. */
final class MysqlQueries {
  private final Parsed parsed;
  private final MysqlExpressions expressions;
  private final MysqlRelations relations;

  MysqlQueries(Parsed parsed) {
    this.parsed = parsed;
    expressions = new MysqlExpressions(parsed, this::query);
    relations = new MysqlRelations(parsed, expressions, this::query);
  }

  MysqlExpressions expressions() {
    return expressions;
  }

  MysqlRelations relations() {
    return relations;
  }

  Query query(Select select) {
    List<List<Key>> sorts =
        select.getOrderByElements() == null
            ? List.of()
            : List.of(
                select.getOrderByElements().stream()
                    .map(item -> key(item.getExpression()))
                    .toList());
    Query body =
        select instanceof PlainSelect block
            ? select(block, sorts)
            : unsorted(select).sortedBy(sorts);
    return with(select.getWithItemsList(), select).around(body);
  }

  With with(@Nullable List<WithItem<?>> ctes, Object owner) {
    List<With.Definition> definitions = new ArrayList<>();
    boolean recursive = false;
    for (WithItem<?> cte : ctes == null ? List.<WithItem<?>>of() : ctes) {
      if (!(cte.getParenthesedStatement() instanceof Select query)) {
        throw Refusal.unsupported("a CTE that is no query", 0);
      }
      List<Name> columns =
          cte.getWithItemList() == null
              ? List.of()
              : cte.getWithItemList().stream().map(column -> parsed.path(column).get(0)).toList();
      definitions.add(
          new With.Definition(parsed.name(cte.getAliasName(), owner), columns, query(query)));
      recursive |= cte.isRecursive();
    }
    return new With(definitions, recursive ? With.Sight.RECURSIVE : With.Sight.EARLIER);
  }

  private Key key(Expression key) {
    return Key.orPosition(expressions.expr(key), parsed.words().tokens());
  }

  private Query unsorted(Select select) {
    if (select instanceof ParenthesedSelect inner) {
      return query(inner.getSelect());
    } else if (select instanceof SetOperationList operations) {
      return combined(operations);
    } else if (select instanceof Values values) {
      return values(values);
    } else if (select instanceof TableStatement table) {
      return Query.allOf(
          new Relation.Table(parsed.path(table.getTable())),
          parsed.offset(table.getTable()),
          List.of());
    }
    throw Refusal.unsupported("this kind of query", parsed.offset(select));
  }

  /** The parser gives one flat list, but INTERSECT binds more tightly than the others. */
  private Query combined(SetOperationList list) {
    List<Query.Branch> terms = new ArrayList<>();
    int index = 0;
    while (index < list.getSelects().size()) {
      SetOperation before = index == 0 ? new UnionOp() : list.getOperations().get(index - 1);
      Query first = query(list.getSelects().get(index++));
      List<Query.Branch> intersected = new ArrayList<>();
      while (index < list.getSelects().size()
          && list.getOperations().get(index - 1) instanceof IntersectOp) {
        intersected.add(
            new Query.Branch(SetOperator.INTERSECT, query(list.getSelects().get(index++))));
      }
      SetOperator operator =
          before instanceof UnionOp union
              ? union.isAll() ? SetOperator.UNION_ALL : SetOperator.UNION
              : SetOperator.EXCEPT;
      terms.add(
          new Query.Branch(
              operator, intersected.isEmpty() ? first : new Query.Combined(first, intersected)));
    }
    return new Query.Combined(terms.get(0).query(), terms.subList(1, terms.size()));
  }

  private Query select(PlainSelect select, List<List<Key>> sorts) {
    if (select.getIntoTables() != null || select.getMySqlSelectIntoClause() != null) {
      throw Refusal.unsupported("SELECT INTO", parsed.offset(select));
    }
    Map<String, List<Expr>> windows = new HashMap<>();
    for (WindowDefinition window :
        Objects.requireNonNullElse(select.getWindowDefinitions(), List.<WindowDefinition>of())) {
      windows.put(
          parsed.name(window.getWindowName(), select).key(),
          window.getAllExpressions().stream().map(expressions::expr).toList());
    }
    FromItem from = select.getFromItem();
    return new Query.Select(
        parsed.offset(select),
        select.getDistinct() != null,
        select.getSelectItems().stream().map(this::item).toList(),
        from == null || (select.getJoins() == null && relations.isDual(from))
            ? null
            : relations.from(from, select.getJoins()),
        expressions.exprIfAny(select.getWhere()),
        select.getGroupBy() == null
            ? List.of()
            : select.getGroupBy().getGroupByExpressionList().stream().map(this::key).toList(),
        expressions.exprIfAny(select.getHaving()),
        windows,
        null,
        sorts);
  }

  private Item item(SelectItem<?> item) {
    Node node = parsed.node(item);
    int first = Parsed.first(node);
    int last = Parsed.last(node);
    if (item.getExpression() instanceof AllColumns all) {
      if (all.getExceptColumns() != null || all.getReplaceExpressions() != null) {
        throw Refusal.unsupported("a star with exceptions", parsed.offset(item));
      }
      List<Name> qualifier = all instanceof AllTableColumns ? parsed.path(item) : List.of();
      return new Item.All(new Expr.Star(parsed.span(first, last), qualifier, null));
    }
    Alias alias = item.getAlias();
    if (alias == null) {
      return new Item.Single(expressions.within(node, parsed.span(first, last)), null);
    }
    Span span = parsed.span(first, parsed.seenUpTo(last - (alias.isUseAs() ? 2 : 1)));
    return new Item.Single(expressions.within(node, span), parsed.name(alias.getName(), item));
  }

  private Query values(Values values) {
    ExpressionList<Expression> list = values.getExpressions();
    List<List<Expr>> rows = new ArrayList<>();
    for (Expression row :
        list instanceof ParenthesedExpressionList ? List.<Expression>of(list) : list) {
      List<? extends Expression> cells =
          row instanceof ExpressionList<?> several ? several : List.of(row);
      rows.add(cells.stream().map(expressions::expr).toList());
    }
    List<String> names =
        IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
            .mapToObj(i -> "column_" + i)
            .toList();
    return new Query.Values(parsed.offset(values), names, rows);
  }
}
