package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Relation.Join;
import dev.wakeline.sql.tree.Relation.Match;
import dev.wakeline.sql.tree.Relation.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.jspecify.annotations.Nullable;

/** Adapts Hive's FROM clauses. */
final class HiveRelations {
  private static final Map<Integer, Side> JOINS =
      Map.of(
          HiveParser.TOK_JOIN, Side.INNER,
          HiveParser.TOK_CROSSJOIN, Side.INNER,
          HiveParser.TOK_LEFTOUTERJOIN, Side.LEFT,
          HiveParser.TOK_RIGHTOUTERJOIN, Side.RIGHT,
          HiveParser.TOK_FULLOUTERJOIN, Side.BOTH,
          HiveParser.TOK_LEFTSEMIJOIN, Side.LEFT_ALONE);

  private static final Map<Integer, BiFunction<HiveRelations, Node, Relation>> SOURCES =
      Map.of(
          HiveParser.TOK_TABREF, HiveRelations::table,
          HiveParser.TOK_SUBQUERY, HiveRelations::subquery,
          HiveParser.TOK_UNIQUEJOIN, HiveRelations::uniqueJoin);

  private final Function<Node, Query> queries;
  private final HiveExpressions expressions;
  private final HiveSelectList selectList;

  HiveRelations(
      Function<Node, Query> queries, HiveExpressions expressions, HiveSelectList selectList) {
    this.queries = queries;
    this.expressions = expressions;
    this.selectList = selectList;
  }

  Relation relation(Node root) {
    Deque<Node> steps = new ArrayDeque<>();
    Node node = root;
    while (JOINS.containsKey(node.type()) || isLateralView(node)) {
      steps.push(node);
      node = node.child(isLateralView(node) ? 1 : 0);
    }
    BiFunction<HiveRelations, Node, Relation> handler = SOURCES.get(node.type());
    if (handler == null) {
      throw Refusal.unsupported("a partitioned table function", node.offset());
    }
    Relation first = handler.apply(this, node);
    List<Join> joins =
        steps.stream().map(step -> isLateralView(step) ? lateralView(step) : join(step)).toList();
    return joins.isEmpty() ? first : new Relation.Joined(first, joins);
  }

  static boolean isLateralView(Node node) {
    return node.is(HiveParser.TOK_LATERAL_VIEW) || node.is(HiveParser.TOK_LATERAL_VIEW_OUTER);
  }

  Join lateralView(Node view) {
    Node item = view.child(0).child(0);
    Name alias = item.first(HiveParser.TOK_TABALIAS).orElseThrow().child(0).name();
    List<Name> columns = HiveSelectList.aliases(item);
    if (HiveSelectList.isValues(item.child(0))) {
      return Join.cross(new Relation.Lateral(selectList.values(item)).as(alias));
    }
    if (!(expressions.expr(item.child(0)) instanceof Expr.Call call)) {
      throw view.unsupported();
    }
    return Join.cross(new Relation.Generated(call, columns).as(alias));
  }

  private Join join(Node join) {
    Relation right = relation(join.child(1));
    Match match =
        join.size() > 2 && join.child(2).is(HiveParser.TOK_TABCOLNAME)
            ? new Match.Using(join.child(2).names())
            : new Match.On(expressions.exprs(join.childrenFrom(2)));
    return new Join(JOINS.getOrDefault(join.type(), Side.LEFT), right, match);
  }

  private Relation table(Node reference) {
    List<Expr> sampledBy =
        reference
            .first(HiveParser.TOK_TABLEBUCKETSAMPLE)
            .map(expressions::operands)
            .orElse(List.of());
    return new Relation.Table(tableName(reference.child(0)), sampledBy).as(alias(reference));
  }

  static @Nullable Name alias(Node reference) {
    return reference.first(HiveParser.Identifier).map(Node::name).orElse(null);
  }

  static List<Name> tableName(Node name) {
    List<Name> path = name.names();
    if (path.size() > 2) {
      throw Refusal.unsupported("a metadata table, branch or tag of Iceberg", path.get(2).offset());
    }
    // Hive 2 and 3 take `db.table` in one pair of quotes.
    Name only = path.get(0);
    int dot = path.size() == 1 ? only.text().indexOf('.') : -1;
    return dot < 0
        ? path
        : List.of(
            new Name(only.text().substring(0, dot), only.span()),
            new Name(only.text().substring(dot + 1), only.span()));
  }

  private Relation subquery(Node subquery) {
    return new Relation.Derived(queries.apply(subquery.child(0))).as(subquery.child(1).name());
  }

  private Relation uniqueJoin(Node join) {
    List<Relation> tables = join.all(HiveParser.TOK_TABREF).stream().map(this::table).toList();
    List<Expr> keys = new ArrayList<>();
    join.all(HiveParser.TOK_EXPLIST)
        .forEach(list -> keys.addAll(expressions.exprs(list.children())));
    List<Join> joins = new ArrayList<>();
    for (int i = 1; i < tables.size(); i++) {
      joins.add(
          new Join(
              Side.BOTH, tables.get(i), new Match.On(i == tables.size() - 1 ? keys : List.of())));
    }
    return new Relation.Joined(tables.get(0), joins);
  }
}
