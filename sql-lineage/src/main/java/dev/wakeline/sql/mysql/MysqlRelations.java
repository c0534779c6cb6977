package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Relation.Match;
import dev.wakeline.sql.tree.Relation.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import net.sf.jsqlparser.expression.Alias;
import net.sf.jsqlparser.expression.Expression;
import net.sf.jsqlparser.schema.Column;
import net.sf.jsqlparser.schema.Table;
import net.sf.jsqlparser.statement.select.FromItem;
import net.sf.jsqlparser.statement.select.Join;
import net.sf.jsqlparser.statement.select.LateralSubSelect;
import net.sf.jsqlparser.statement.select.ParenthesedFromItem;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.select.TableFunction;
import org.jspecify.annotations.Nullable;

/** Adapts MySQL's FROM clauses. */
final class MysqlRelations {
  private final Parsed parsed;
  private final MysqlExpressions expressions;
  private final Function<Select, Query> queries;

  MysqlRelations(Parsed parsed, MysqlExpressions expressions, Function<Select, Query> queries) {
    this.parsed = parsed;
    this.expressions = expressions;
    this.queries = queries;
  }

  boolean isDual(FromItem item) {
    return item instanceof Table && parsed.words().is(Parsed.first(parsed.node(item)), "dual");
  }

  /** The parser gives one flat list, but a comma binds more loosely than a join. */
  Relation from(FromItem first, @Nullable List<Join> joins) {
    List<Relation> betweenCommas = new ArrayList<>();
    Relation start = relation(first);
    List<Relation.Join> chain = new ArrayList<>();
    for (Join join : joins == null ? List.<Join>of() : joins) {
      if (join.isSimple() && join.getOnExpressions().isEmpty()) {
        betweenCommas.add(new Relation.Joined(start, chain));
        start = relation(join.getFromItem());
        chain = new ArrayList<>();
      } else {
        chain.add(
            new Relation.Join(
                join.isRight() ? Side.RIGHT : join.isLeft() ? Side.LEFT : Side.INNER,
                relation(join.getFromItem()),
                match(join)));
      }
    }
    betweenCommas.add(new Relation.Joined(start, chain));
    return new Relation.Joined(
        betweenCommas.get(0), betweenCommas.stream().skip(1).map(Relation.Join::cross).toList());
  }

  private Match match(Join join) {
    if (join.isNatural()) {
      return new Match.Natural(parsed.offset(join));
    }
    return join.getUsingColumns().isEmpty()
        ? new Match.On(join.getOnExpressions().stream().map(expressions::expr).toList())
        : new Match.Using(names(join.getUsingColumns()));
  }

  List<Name> names(@Nullable List<Column> columns) {
    return columns == null
        ? List.of()
        : columns.stream().map(column -> parsed.name(column.getColumnName(), column)).toList();
  }

  private Relation relation(FromItem item) {
    Relation relation = unaliased(item);
    Alias alias = item.getAlias();
    if (alias == null) {
      return relation;
    }
    List<Alias.AliasColumn> columns =
        Objects.requireNonNullElse(alias.getAliasColumns(), List.of());
    return new Relation.Aliased(
        relation,
        parsed.name(alias.getName(), item),
        columns.stream().map(column -> parsed.name(column.name, item)).toList());
  }

  private Relation unaliased(FromItem item) {
    if (item instanceof Table) {
      return new Relation.Table(parsed.path(item));
    } else if (item instanceof LateralSubSelect lateral) {
      return new Relation.Lateral(queries.apply(lateral));
    } else if (item instanceof Select select) {
      return new Relation.Derived(queries.apply(select));
    } else if (item instanceof ParenthesedFromItem nested) {
      return from(nested.getFromItem(), nested.getJoins());
    } else if (item instanceof TableFunction table
        && expressions.expr(table.getFunction()) instanceof Expr.Call call
        && call.function().equals("json_table")) {
      List<Column> outputs = new ArrayList<>();
      for (Expression argument :
          Objects.requireNonNullElse(table.getFunction().getParameters(), List.<Expression>of())) {
        if (argument instanceof Column column
            && column.getColumnName().charAt(0) == Respelling.OUTPUT) {
          outputs.add(column);
        }
      }
      return new Relation.Generated(call, names(outputs));
    }
    throw Refusal.unsupported("this kind of table", parsed.offset(item));
  }
}
