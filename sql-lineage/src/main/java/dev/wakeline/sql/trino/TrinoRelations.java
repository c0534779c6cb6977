package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Relation.Join;
import dev.wakeline.sql.tree.Relation.Match;
import dev.wakeline.sql.tree.Relation.Side;
import io.trino.grammar.sql.SqlBaseParser.AliasedRelationContext;
import io.trino.grammar.sql.SqlBaseParser.IdentifierContext;
import io.trino.grammar.sql.SqlBaseParser.JoinCriteriaContext;
import io.trino.grammar.sql.SqlBaseParser.JoinRelationContext;
import io.trino.grammar.sql.SqlBaseParser.JoinTypeContext;
import io.trino.grammar.sql.SqlBaseParser.JsonTableColumnContext;
import io.trino.grammar.sql.SqlBaseParser.JsonTableContext;
import io.trino.grammar.sql.SqlBaseParser.LateralContext;
import io.trino.grammar.sql.SqlBaseParser.NestedColumnsContext;
import io.trino.grammar.sql.SqlBaseParser.ParenthesizedRelationContext;
import io.trino.grammar.sql.SqlBaseParser.PatternRecognitionContext;
import io.trino.grammar.sql.SqlBaseParser.QueryContext;
import io.trino.grammar.sql.SqlBaseParser.RelationContext;
import io.trino.grammar.sql.SqlBaseParser.RelationDefaultContext;
import io.trino.grammar.sql.SqlBaseParser.SampledRelationContext;
import io.trino.grammar.sql.SqlBaseParser.SubqueryRelationContext;
import io.trino.grammar.sql.SqlBaseParser.TableNameContext;
import io.trino.grammar.sql.SqlBaseParser.UnnestContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adapts Trino's FROM clauses. */
final class TrinoRelations {
  private static final Handlers<TrinoRelations, Relation> HANDLERS =
      new Handlers<TrinoRelations, Relation>()
          .on(TableNameContext.class, TrinoRelations::table)
          .on(
              SubqueryRelationContext.class,
              (self, node) -> new Relation.Derived(self.queries.apply(node.query())))
          .on(
              LateralContext.class,
              (self, node) -> new Relation.Lateral(self.queries.apply(node.query())))
          .on(ParenthesizedRelationContext.class, (self, node) -> self.relation(node.relation()))
          .on(UnnestContext.class, TrinoRelations::unnest)
          .on(JsonTableContext.class, TrinoRelations::jsonTable);

  private final Places places;
  private final TrinoExpressions expressions;
  private final Function<QueryContext, Query> queries;

  TrinoRelations(
      Places places, TrinoExpressions expressions, Function<QueryContext, Query> queries) {
    this.places = places;
    this.expressions = expressions;
    this.queries = queries;
  }

  @Nullable Relation from(List<RelationContext> list) {
    List<Relation> relations = list.stream().map(this::relation).toList();
    return relations.isEmpty()
        ? null
        : new Relation.Joined(
            relations.get(0), relations.stream().skip(1).map(Join::cross).toList());
  }

  Relation relation(RelationContext root) {
    Deque<JoinRelationContext> joins = new ArrayDeque<>();
    RelationContext node = root;
    while (node instanceof JoinRelationContext join) {
      joins.push(join);
      node = join.left;
    }
    Relation first = sampled(((RelationDefaultContext) node).sampledRelation());
    return joins.isEmpty()
        ? first
        : new Relation.Joined(first, joins.stream().map(this::join).toList());
  }

  private Join join(JoinRelationContext join) {
    Relation right = join.right == null ? relation(join.rightRelation) : sampled(join.right);
    if (join.CROSS() != null) {
      return Join.cross(right);
    }
    Side side = sideOf(join.joinType());
    JoinCriteriaContext criteria = join.joinCriteria();
    if (criteria == null) {
      return new Join(side, right, new Match.Natural(join.NATURAL().getSymbol().getStartIndex()));
    }
    return new Join(
        side,
        right,
        criteria.USING() == null
            ? new Match.On(List.of(expressions.expr(criteria.booleanExpression())))
            : new Match.Using(places.names(criteria.identifier())));
  }

  private static Side sideOf(JoinTypeContext type) {
    if (type.FULL() != null) {
      return Side.BOTH;
    }
    return type.RIGHT() != null ? Side.RIGHT : type.LEFT() != null ? Side.LEFT : Side.INNER;
  }

  private Relation sampled(SampledRelationContext sampled) {
    PatternRecognitionContext pattern = sampled.patternRecognition();
    if (pattern.MATCH_RECOGNIZE() != null) {
      throw Refusal.unsupported(
          "MATCH_RECOGNIZE", pattern.MATCH_RECOGNIZE().getSymbol().getStartIndex());
    }
    AliasedRelationContext aliased = pattern.aliasedRelation();
    Relation relation =
        HANDLERS
            .apply(this, aliased.relationPrimary())
            .orElseThrow(() -> Refusal.unsupported("a table function", places.offset(aliased)));
    return aliased.identifier() == null
        ? relation
        : new Relation.Aliased(
            relation, places.name(aliased.identifier()), places.names(aliased.columnAliases()));
  }

  private Relation table(TableNameContext table) {
    return new Relation.Table(places.names(table.qualifiedName().identifier()));
  }

  private Relation unnest(UnnestContext unnest) {
    String function = unnest.ORDINALITY() == null ? "unnest" : "unnest with ordinality";
    List<Name> columns =
        places.names(((AliasedRelationContext) unnest.getParent()).columnAliases());
    return new Relation.Generated(
        new Expr.Call(
            places.span(unnest), function, expressions.exprs(unnest.expression()), List.of()),
        columns);
  }

  private Relation jsonTable(JsonTableContext table) {
    List<Name> columns = new ArrayList<>();
    jsonColumns(table.jsonTableColumn(), columns);
    return new Relation.Generated(
        new Expr.Call(places.span(table), "json_table", expressions.operands(table), List.of()),
        columns);
  }

  private void jsonColumns(List<JsonTableColumnContext> definitions, List<Name> columns) {
    for (JsonTableColumnContext definition : definitions) {
      if (definition instanceof NestedColumnsContext nested) {
        jsonColumns(nested.jsonTableColumn(), columns);
      } else {
        columns.add(places.name(definition.getRuleContext(IdentifierContext.class, 0)));
      }
    }
  }
}
