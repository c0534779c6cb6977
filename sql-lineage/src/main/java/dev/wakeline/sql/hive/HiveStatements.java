package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Statement;
import dev.wakeline.sql.tree.Tokens;
import dev.wakeline.sql.tree.With;
import dev.wakeline.sql.tree.Write;
import dev.wakeline.sql.tree.Write.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.jspecify.annotations.Nullable;

/** Adapts Hive's statements. One with no handler moves no column's values. */
public final class HiveStatements {
  private static final Map<Integer, BiFunction<HiveStatements, Node, Statement>> HANDLERS =
      Map.of(
          HiveParser.TOK_QUERY, HiveStatements::query,
          HiveParser.TOK_CREATETABLE, HiveStatements::create,
          HiveParser.TOK_CREATEVIEW, HiveStatements::create,
          HiveParser.TOK_CREATE_MATERIALIZED_VIEW, HiveStatements::create,
          HiveParser.TOK_ALTERVIEW, HiveStatements::create,
          HiveParser.TOK_UPDATE_TABLE, HiveStatements::updateOrDelete,
          HiveParser.TOK_DELETE_FROM, HiveStatements::updateOrDelete,
          HiveParser.TOK_MERGE, HiveStatements::merge,
          HiveParser.TOK_EXECUTE, HiveStatements::execute);

  private final Tokens tokens;
  private final HiveQueries queries;
  private final HiveExpressions expressions;

  private HiveStatements(Tokens tokens, HiveSettings settings) {
    this.tokens = tokens;
    queries = new HiveQueries(settings);
    expressions = queries.expressions();
  }

  public static Statement parse(Tokens tokens, Map<String, String> settingValues) {
    HiveSettings settings = new HiveSettings(settingValues);
    Node root = HiveParsing.parse(tokens, settings).child(0);
    BiFunction<HiveStatements, Node, Statement> handler = HANDLERS.get(root.type());
    return handler == null
        ? Statement.of(tokens)
        : handler.apply(new HiveStatements(tokens, settings), root);
  }

  private Statement query(Node query) {
    With with = queries.with(query);
    Relation from = queries.from(query);
    List<Node> bodies = query.all(HiveParser.TOK_INSERT);
    Relation shared = from != null && bodies.size() > 1 ? new Relation.Shared(from) : from;
    return new Statement(
        tokens,
        with,
        bodies.stream().map(body -> write(body, queries.body(body, shared))).toList());
  }

  private Write write(Node body, Query query) {
    if (HiveQueries.answers(body)) {
      return new Write.Answer(query);
    }
    Node destination = body.child(0).child(0);
    if (destination.is(HiveParser.TOK_DIR)) {
      return new Write.Directory(destination.child(0).name().text(), query);
    }
    List<Write.Partition> partitions = new ArrayList<>();
    for (Node key :
        destination.first(HiveParser.TOK_PARTSPEC).map(Node::children).orElse(List.of())) {
      partitions.add(
          new Write.Partition(
              key.child(0).name(), key.size() > 1 ? expressions.expr(key.child(1)) : null));
    }
    return new Write.Insert(
        HiveRelations.tableName(destination.child(0)),
        columnList(body.child(0)),
        partitions,
        query);
  }

  private static List<Name> columnList(Node parent) {
    return parent.first(HiveParser.TOK_TABCOLNAME).map(Node::children).orElse(List.of()).stream()
        .map(column -> (column.is(HiveParser.TOK_TABCOL) ? column.child(0) : column).name())
        .toList();
  }

  private Statement create(Node create) {
    Optional<Node> query =
        create.first(HiveParser.TOK_ALTERVIEW_AS).orElse(create).first(HiveParser.TOK_QUERY);
    if (query.isEmpty()) {
      return Statement.of(tokens);
    }
    if (create.first(HiveParser.TOK_TABCOLLIST).isPresent()) {
      throw Refusal.syntax(
          "CREATE TABLE AS SELECT takes no list of columns", create.child(0).offset());
    }
    List<Name> partitionColumns =
        create
            .first(HiveParser.TOK_TABLEPARTCOLNAMES)
            .map(Node::names)
            .or(() -> create.first(HiveParser.TOK_VIEWPARTCOLS).map(HiveStatements::columnList))
            .orElse(List.of());
    return Statement.of(
        tokens,
        new Write.Create(
            HiveRelations.tableName(create.child(0)),
            columnList(create),
            partitionColumns,
            queries.query(query.get())));
  }

  private Statement updateOrDelete(Node change) {
    Expr where =
        change
            .first(HiveParser.TOK_WHERE)
            .map(clause -> expressions.expr(clause.child(0)))
            .orElse(null);
    return Statement.of(
        tokens,
        new Write.Change(
            HiveRelations.tableName(change.child(0)), null, null, List.of(assign(change, where))));
  }

  private Action assign(Node parent, @Nullable Expr condition) {
    List<Node> assignments =
        parent.first(HiveParser.TOK_SET_COLUMNS_CLAUSE).map(Node::children).orElse(List.of());
    return new Action.Assign(
        condition,
        assignments.stream().map(assignment -> assignment.child(0).child(0).name()).toList(),
        assignments.stream().map(assignment -> expressions.expr(assignment.child(1))).toList());
  }

  private Statement merge(Node merge) {
    Node target = merge.child(0);
    Write.Source source =
        new Write.Source(
            queries.relations().relation(merge.child(1)), expressions.expr(merge.child(2)));
    List<Action> actions = new ArrayList<>();
    for (Node when : merge.childrenFrom(3)) {
      Node action = when.child(0);
      Expr condition = when.size() > 1 ? expressions.expr(when.child(1)) : null;
      if (when.is(HiveParser.TOK_MATCHED)) {
        actions.add(assign(action, condition));
      } else {
        List<Node> values = action.child(action.size() - 1).childrenFrom(1);
        actions.add(new Action.Add(condition, columnList(action), expressions.exprs(values)));
      }
    }
    return Statement.of(
        tokens,
        new Write.Change(
            HiveRelations.tableName(target.child(0)),
            HiveRelations.alias(target),
            source,
            actions));
  }

  private Statement execute(Node execute) {
    throw Refusal.unsupported("a prepared statement", execute.offset());
  }
}
