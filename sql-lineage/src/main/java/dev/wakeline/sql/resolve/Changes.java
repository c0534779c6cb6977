package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Result.ClauseKind;
import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Write;
import dev.wakeline.sql.tree.Write.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Resolves UPDATE, DELETE and MERGE. Only the values that are assigned or inserted count. */
final class Changes {
  private Changes() {}

  static void resolve(Write.Change change, Target target, Scope outer, Work work) {
    StoredTarget stored = new StoredTarget(change.table(), target, work);
    TableName table = work.tables().name(change.table());
    outer.reads().table(table);
    Member unaliased = Member.table(table, work.tables().shape(change.table()));
    Name alias = change.alias();
    Member member = alias == null ? unaliased : unaliased.as(alias);

    Rows rows = new Rows(work, member);
    Scope both = outer.enter(rows);
    Scope sourceFirst = both;
    Write.Source source = change.source();
    if (source != null) {
      Rows sourceRows = Relations.rows(source.relation(), outer, work);
      rows.add(sourceRows);
      // A row that matches nothing has no target columns worth reading.
      sourceFirst = member.shape().isClosed() ? both.enter(sourceRows) : outer.enter(sourceRows);
      outer.reads().clause(ClauseKind.JOIN, Expressions.value(source.on(), both, work));
      Ties.note(source.on(), both, work);
    }

    for (Action action : change.actions()) {
      Queries.filter(action.condition(), both, work);
      if (source == null) {
        Ties.note(action.condition(), both, work);
      }
      if (action instanceof Action.Assign assign) {
        List<String> columns = stored.columns(assign.columns());
        for (int i = 0; i < columns.size(); i++) {
          Expr expr = assign.values().get(i);
          Value value = Expressions.value(expr, both, work);
          boolean same = isOwnColumn(expr, columns.get(i), member, value, table);
          target.set(columns.get(i), same ? null : value);
        }
      } else if (action instanceof Action.Add add) {
        List<Slot> row = new ArrayList<>();
        for (Expr expr : add.values()) {
          row.add(new Slot.Column("", Expressions.value(expr, sourceFirst, work)));
        }
        stored.fill(add.columns(), Set.of(), new Shape(row));
      }
    }
  }

  /** The source of a merge may be the same table, so the sources alone do not tell. */
  private static boolean isOwnColumn(
      Expr expr, String column, Member target, Value value, TableName table) {
    if (!(expr instanceof Expr.Reference reference)) {
      return false;
    }
    List<String> path = reference.path().stream().map(Name::key).toList();
    return path.get(path.size() - 1).equals(column)
        && target.answersTo(path.subList(0, path.size() - 1))
        && value.sources().known().equals(Set.of(new SourceColumn(table, column)));
  }
}
