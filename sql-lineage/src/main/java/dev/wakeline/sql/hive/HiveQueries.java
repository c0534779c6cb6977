package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Item;
import dev.wakeline.sql.tree.Key;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Query.SetOperator;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.With;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.jspecify.annotations.Nullable;

/**
 * Adapts Hive's queries. Each is a FROM clause and one or more bodies, which Hive calls inserts.
 */
final class HiveQueries {
  private static final Map<Integer, SetOperator> SET_OPERATORS =
      Map.of(
          HiveParser.TOK_UNIONALL, SetOperator.UNION_ALL,
          HiveParser.TOK_INTERSECTALL, SetOperator.INTERSECT,
          HiveParser.TOK_INTERSECTDISTINCT, SetOperator.INTERSECT,
          HiveParser.TOK_EXCEPTALL, SetOperator.EXCEPT,
          HiveParser.TOK_EXCEPTDISTINCT, SetOperator.EXCEPT);

  private final HiveSettings settings;
  private final HiveExpressions expressions = new HiveExpressions(this::query);
  private final HiveSelectList selectList;
  private final HiveRelations relations;
  private final Budget depth = new Budget("parse", Long.MAX_VALUE);

  HiveQueries(HiveSettings settings) {
    this.settings = settings;
    selectList = new HiveSelectList(expressions, settings);
    relations = new HiveRelations(this::query, expressions, selectList);
  }

  HiveExpressions expressions() {
    return expressions;
  }

  HiveRelations relations() {
    return relations;
  }

  /** A query that writes nowhere. */
  Query query(Node node) {
    if (SET_OPERATORS.containsKey(node.type()) || isBareSetOperation(node)) {
      return depth.deeper(() -> combined(node));
    }
    List<Node> bodies = node.all(HiveParser.TOK_INSERT);
    if (bodies.size() != 1 || !answers(bodies.get(0))) {
      throw Refusal.syntax("a subquery cannot insert", node.offset());
    }
    return depth.deeper(() -> with(node).around(body(bodies.get(0), from(node))));
  }

  static boolean answers(Node body) {
    Node destination = body.child(0).child(0);
    return destination.is(HiveParser.TOK_DIR) && destination.child(0).is(HiveParser.TOK_TMP_FILE);
  }

  With with(Node query) {
    List<With.Definition> definitions = new ArrayList<>();
    for (Node cte : query.first(HiveParser.TOK_CTE).map(Node::children).orElse(List.of())) {
      List<Name> columns = cte.first(HiveParser.TOK_TABCOLNAME).map(Node::names).orElse(List.of());
      definitions.add(new With.Definition(cte.child(1).name(), columns, query(cte.child(0))));
    }
    return new With(definitions, With.Sight.OTHERS);
  }

  @Nullable Relation from(Node query) {
    return query
        .first(HiveParser.TOK_FROM)
        .map(from -> relations.relation(from.child(0)))
        .orElse(null);
  }

  Query body(Node body, @Nullable Relation from) {
    Node select = body.child(1);
    Node firstValue = select.child(0).child(0);
    if (HiveSelectList.isValues(firstValue)) {
      return selectList.values(select.child(0));
    }
    Clauses clauses = new Clauses(from);
    body.childrenFrom(2).forEach(clauses::add);
    List<Item> items =
        firstValue.is(HiveParser.TOK_SETCOLREF)
            ? List.of(new Item.All(expressions.star(firstValue)))
            : selectList.items(select);
    return new Query.Select(
        select.offset(),
        select.is(HiveParser.TOK_SELECTDI),
        items,
        clauses.from,
        clauses.where,
        clauses.groupBy,
        clauses.having,
        clauses.windows,
        clauses.qualify,
        clauses.sorts);
  }

  /** The grammar wraps set operations in {@code SELECT [DISTINCT] *}, once for each UNION. */
  private static boolean isBareSetOperation(Node query) {
    if (!query.is(HiveParser.TOK_QUERY)
        || query.size() != 2
        || !query.child(0).is(HiveParser.TOK_FROM)) {
      return false;
    }
    Node body = query.child(1);
    return body.size() == 2
        && answers(body)
        && body.child(1).child(0).child(0).is(HiveParser.TOK_SETCOLREF);
  }

  private Query combined(Node root) {
    Deque<Node> rights = new ArrayDeque<>();
    Deque<SetOperator> operators = new ArrayDeque<>();
    Node node = root;
    boolean distinct = false;
    while (true) {
      SetOperator operator = SET_OPERATORS.get(node.type());
      if (operator != null) {
        operators.push(
            distinct && operator == SetOperator.UNION_ALL ? SetOperator.UNION : operator);
        rights.push(node.child(1));
        distinct = false;
        node = node.child(0);
      } else if (isBareSetOperation(node)) {
        distinct |= node.child(1).child(1).is(HiveParser.TOK_SELECTDI);
        node = node.child(0).child(0).child(0);
      } else {
        break;
      }
    }
    Query first = query(node);
    List<Query.Branch> rest = new ArrayList<>();
    rights.forEach(right -> rest.add(new Query.Branch(operators.pop(), query(right))));
    return new Query.Combined(first, rest);
  }

  /** What follows a select list. */
  private final class Clauses {
    private @Nullable Relation from;
    private @Nullable Expr where;
    private @Nullable Expr having;
    private @Nullable Expr qualify;
    private List<Key> groupBy = List.of();
    private final Map<String, List<Expr>> windows = new HashMap<>();
    private final List<List<Key>> sorts = new ArrayList<>();

    Clauses(@Nullable Relation from) {
      this.from = from;
    }

    void add(Node clause) {
      switch (clause.type()) {
        case HiveParser.TOK_WHERE -> where = expressions.expr(clause.child(0));
        case HiveParser.TOK_HAVING -> having = expressions.expr(clause.child(0));
        case HiveParser.TOK_QUALIFY -> qualify = expressions.expr(clause.child(0));
        case HiveParser.TOK_GROUPBY ->
            groupBy = keys(clause.children(), settings.groupsByPosition());
        case HiveParser.TOK_ROLLUP_GROUPBY,
            HiveParser.TOK_CUBE_GROUPBY,
            HiveParser.TOK_GROUPING_SETS ->
            // Grouping sets can only repeat the keys before them.
            groupBy =
                keys(
                    clause.children().stream()
                        .filter(key -> !key.is(HiveParser.TOK_GROUPING_SETS_EXPRESSION))
                        .toList(),
                    false);
        case HiveParser.TOK_ORDERBY, HiveParser.TOK_SORTBY ->
            sorts.add(
                keys(
                    clause.children().stream().map(key -> key.child(0).child(0)).toList(),
                    settings.ordersByPosition()));
        case HiveParser.TOK_DISTRIBUTEBY, HiveParser.TOK_CLUSTERBY ->
            sorts.add(keys(clause.children(), false));
        case HiveParser.KW_WINDOW ->
            clause
                .children()
                .forEach(
                    window ->
                        windows.put(
                            window.child(0).name().key(), expressions.window(window.child(1))));
        case HiveParser.TOK_LATERAL_VIEW, HiveParser.TOK_LATERAL_VIEW_OUTER -> {
          if (from == null) {
            throw clause.unsupported();
          }
          from = new Relation.Joined(from, List.of(relations.lateralView(clause)));
        }
        // The brackets are all that is left of GROUP BY ().
        case HiveParser.TOK_LIMIT, HiveParser.LPAREN, HiveParser.RPAREN -> {}
        default -> throw clause.unsupported();
      }
    }

    private List<Key> keys(List<Node> nodes, boolean byPosition) {
      List<Key> keys = new ArrayList<>();
      for (Node node : nodes) {
        Expr value = expressions.expr(node);
        keys.add(byPosition ? Key.orPosition(value, node.tokens()) : new Key.Computed(value));
      }
      return keys;
    }
  }
}
