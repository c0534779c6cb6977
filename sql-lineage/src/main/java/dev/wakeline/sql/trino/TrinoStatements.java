package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Statement;
import dev.wakeline.sql.tree.Tokens;
import dev.wakeline.sql.tree.With;
import dev.wakeline.sql.tree.Write;
import dev.wakeline.sql.tree.Write.Action;
import io.trino.grammar.sql.SqlBaseParser.CallContext;
import io.trino.grammar.sql.SqlBaseParser.ColumnAliasesContext;
import io.trino.grammar.sql.SqlBaseParser.CreateMaterializedViewContext;
import io.trino.grammar.sql.SqlBaseParser.CreateTableAsSelectContext;
import io.trino.grammar.sql.SqlBaseParser.CreateViewContext;
import io.trino.grammar.sql.SqlBaseParser.DeleteContext;
import io.trino.grammar.sql.SqlBaseParser.ExecuteContext;
import io.trino.grammar.sql.SqlBaseParser.ExecuteImmediateContext;
import io.trino.grammar.sql.SqlBaseParser.ExplainAnalyzeContext;
import io.trino.grammar.sql.SqlBaseParser.InsertIntoContext;
import io.trino.grammar.sql.SqlBaseParser.MergeCaseContext;
import io.trino.grammar.sql.SqlBaseParser.MergeContext;
import io.trino.grammar.sql.SqlBaseParser.MergeDeleteContext;
import io.trino.grammar.sql.SqlBaseParser.MergeInsertContext;
import io.trino.grammar.sql.SqlBaseParser.MergeUpdateContext;
import io.trino.grammar.sql.SqlBaseParser.QualifiedNameContext;
import io.trino.grammar.sql.SqlBaseParser.RootQueryContext;
import io.trino.grammar.sql.SqlBaseParser.StatementContext;
import io.trino.grammar.sql.SqlBaseParser.StatementDefaultContext;
import io.trino.grammar.sql.SqlBaseParser.UpdateAssignmentContext;
import io.trino.grammar.sql.SqlBaseParser.UpdateContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adapts Trino's statements. One with no handler moves no column's values. */
public final class TrinoStatements {
  private static final Handlers<TrinoStatements, Write> HANDLERS =
      new Handlers<TrinoStatements, Write>()
          .on(
              StatementDefaultContext.class,
              (self, node) -> new Write.Answer(self.query(node.rootQuery())))
          .on(InsertIntoContext.class, TrinoStatements::insert)
          .on(
              CreateTableAsSelectContext.class,
              (self, node) ->
                  self.create(node.qualifiedName(), node.columnAliases(), node.rootQuery()))
          .on(
              CreateViewContext.class,
              (self, node) -> self.create(node.qualifiedName(), null, node.rootQuery()))
          .on(
              CreateMaterializedViewContext.class,
              (self, node) -> self.create(node.qualifiedName(), null, node.rootQuery()))
          .on(UpdateContext.class, TrinoStatements::update)
          .on(DeleteContext.class, TrinoStatements::delete)
          .on(MergeContext.class, TrinoStatements::merge)
          .on(ExecuteContext.class, TrinoStatements::indirect)
          .on(ExecuteImmediateContext.class, TrinoStatements::indirect)
          .on(CallContext.class, TrinoStatements::indirect);

  private final Places places;
  private final TrinoQueries queries;
  private final TrinoExpressions expressions;

  private TrinoStatements(Tokens tokens) {
    places = new Places(tokens);
    queries = new TrinoQueries(places);
    expressions = queries.expressions();
  }

  public static Statement parse(Tokens tokens) {
    StatementContext root = TrinoParsing.parse(tokens);
    // Unlike a plain EXPLAIN, this runs its statement.
    StatementContext statement =
        root instanceof ExplainAnalyzeContext explain ? explain.statement() : root;
    return new Statement(
        tokens,
        With.NONE,
        HANDLERS.apply(new TrinoStatements(tokens), statement).stream().toList());
  }

  private Query query(RootQueryContext root) {
    return queries.query(root.query());
  }

  private List<Name> table(QualifiedNameContext name) {
    return places.names(name.identifier());
  }

  private Write insert(InsertIntoContext insert) {
    return new Write.Insert(
        table(insert.qualifiedName()),
        places.names(insert.columnAliases()),
        List.of(),
        query(insert.rootQuery()));
  }

  private Write create(
      QualifiedNameContext name, @Nullable ColumnAliasesContext columns, RootQueryContext query) {
    return new Write.Create(table(name), places.names(columns), List.of(), query(query));
  }

  private Write update(UpdateContext update) {
    List<UpdateAssignmentContext> assignments = update.updateAssignment();
    Action action =
        new Action.Assign(
            expressions.exprIfAny(update.where),
            assignments.stream().map(assignment -> places.name(assignment.identifier())).toList(),
            assignments.stream()
                .map(assignment -> expressions.expr(assignment.expression()))
                .toList());
    return new Write.Change(table(update.qualifiedName()), null, null, List.of(action));
  }

  private Write delete(DeleteContext delete) {
    Action action =
        new Action.Assign(expressions.exprIfAny(delete.booleanExpression()), List.of(), List.of());
    return new Write.Change(table(delete.qualifiedName()), null, null, List.of(action));
  }

  private Write merge(MergeContext merge) {
    return new Write.Change(
        table(merge.qualifiedName()),
        places.nameIfAny(merge.identifier()),
        new Write.Source(
            queries.relations().relation(merge.relation()), expressions.expr(merge.expression())),
        merge.mergeCase().stream().map(this::action).toList());
  }

  private Action action(MergeCaseContext when) {
    if (when instanceof MergeUpdateContext update) {
      return new Action.Assign(
          expressions.exprIfAny(update.condition),
          places.names(update.targets),
          expressions.exprs(update.values));
    }
    if (when instanceof MergeInsertContext insert) {
      return new Action.Add(
          expressions.exprIfAny(insert.condition),
          places.names(insert.targets),
          expressions.exprs(insert.values));
    }
    return new Action.Assign(
        expressions.exprIfAny(((MergeDeleteContext) when).condition), List.of(), List.of());
  }

  private Write indirect(StatementContext statement) {
    throw Refusal.unsupported("a prepared statement or a procedure", places.offset(statement));
  }
}
