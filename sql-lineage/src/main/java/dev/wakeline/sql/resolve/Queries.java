package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Result.ClauseKind;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Key;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the columns of a query, and notes its tables and clauses in the scope. */
final class Queries {
  private Queries() {}

  static Shape shape(Query query, Scope scope, Work work) {
    work.budget().at(query.offset());
    return work.budget().deeper(() -> resolve(query, scope, work));
  }

  private static Shape resolve(Query query, Scope scope, Work work) {
    if (query instanceof Query.Select select) {
      return select(select, scope, work);
    } else if (query instanceof Query.Combined combined) {
      return SetOperations.shape(combined, scope, work);
    } else if (query instanceof Query.Scoped scoped) {
      return shape(scoped.body(), Ctes.define(scoped.with(), scope, work), work);
    }
    return values((Query.Values) query, scope, work);
  }

  private static Shape select(Query.Select select, Scope outer, Work work) {
    Relation from = select.from();
    Rows rows = from == null ? new Rows(work) : Relations.rows(from, outer, work);
    Scope scope = outer.enter(rows, select.windows());
    SelectList list = SelectList.of(select, scope, work);
    Shape shape = list.shape();
    Shape named = list.byAlias(shape);

    filter(select.where(), scope, work);
    Ties.note(select.where(), scope, work);
    keys(
        ClauseKind.GROUP,
        select.groupBy(),
        shape,
        scope.seeing(named, name -> Scope.Winner.INPUT),
        work);
    // After grouping, a column that is in no key is gone, and its name is free for an alias.
    Set<String> grouped = namesIn(select.groupBy());
    filter(
        select.having(),
        scope.seeing(
            named, name -> grouped.contains(name) ? Scope.Winner.INPUT : Scope.Winner.OUTPUT),
        work);
    Scope afterSelect = scope.seeing(named, name -> Scope.Winner.OUTPUT);
    filter(select.qualify(), afterSelect, work);
    if (select.distinct()) {
      scope.reads().distinct(shape.values());
    }
    select.sorts().forEach(sort -> keys(ClauseKind.SORT, sort, shape, afterSelect, work));
    return shape;
  }

  static void filter(@Nullable Expr condition, Scope scope, Work work) {
    if (condition != null) {
      scope.reads().clause(ClauseKind.FILTER, Expressions.value(condition, scope, work));
    }
  }

  private static void keys(ClauseKind kind, List<Key> keys, Shape shape, Scope scope, Work work) {
    if (keys.isEmpty()) {
      return;
    }
    List<Slot> certain = shape.leading();
    List<Value> values = new ArrayList<>();
    for (Key key : keys) {
      if (key instanceof Key.Computed computed) {
        values.add(Expressions.value(computed.value(), scope, work));
      } else if (key instanceof Key.Position position) {
        int number = position.number();
        if (number < 1 || (shape.isClosed() && number > certain.size())) {
          throw Refusal.name("the select list has no column " + number, position.offset());
        }
        values.add(number > certain.size() ? Value.unknown("*") : certain.get(number - 1).value());
      }
    }
    scope.reads().clause(kind, Value.list(values, work.budget()));
  }

  private static Set<String> namesIn(List<Key> keys) {
    Deque<Expr> pending = new ArrayDeque<>();
    for (Key key : keys) {
      if (key instanceof Key.Computed computed) {
        pending.add(computed.value());
      }
    }
    Set<String> names = new HashSet<>();
    while (!pending.isEmpty()) {
      Expr expr = pending.remove();
      if (expr instanceof Expr.Reference reference) {
        reference.path().forEach(name -> names.add(name.key()));
      } else if (expr instanceof Expr.Call call) {
        pending.addAll(call.arguments());
      } else if (expr instanceof Expr.Operation operation) {
        pending.addAll(operation.operands());
      } else if (expr instanceof Expr.Subscript subscript) {
        pending.add(subscript.base());
      }
    }
    return names;
  }

  private static Shape values(Query.Values values, Scope scope, Work work) {
    int width = values.names().size();
    List<List<Value>> columns = Stream.<List<Value>>generate(ArrayList::new).limit(width).toList();
    for (List<Expr> row : values.rows()) {
      if (row.size() != width) {
        throw Refusal.name(
            "this row has " + Shape.count(row.size(), "value") + ", but the first has " + width,
            row.isEmpty() ? values.offset() : row.get(0).span().start());
      }
      for (int i = 0; i < width; i++) {
        columns.get(i).add(Expressions.value(row.get(i), scope, work));
      }
    }
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      Value value = Value.union(columns.get(i), work.budget()).computed();
      slots.add(new Slot.Column(values.names().get(i), value));
    }
    return work.shape(slots, values.offset());
  }
}
