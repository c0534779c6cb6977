package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Result.ClauseKind;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Relation.Match;
import dev.wakeline.sql.tree.Relation.Side;
import dev.wakeline.sql.tree.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Resolves a FROM clause. */
final class Relations {
  /** A FROM clause that several branches read. */
  record Shared(Rows rows, Reads reads) {}

  private final Scope outer;
  private final Work work;

  private Relations(Scope outer, Work work) {
    this.outer = outer;
    this.work = work;
  }

  static Rows rows(Relation relation, Scope outer, Work work) {
    return new Relations(outer, work).rows(relation, outer);
  }

  /** The lateral scope also has the relations to the left. */
  private Rows rows(Relation relation, Scope lateral) {
    if (relation instanceof Relation.Joined joined) {
      Rows rows = rows(joined.first(), lateral);
      joined.rest().forEach(join -> join(rows, join, lateral));
      return rows;
    }
    if (relation instanceof Relation.Shared shared) {
      return shared(shared);
    }
    return new Rows(work, member(relation, lateral));
  }

  private Rows shared(Relation.Shared relation) {
    Shared shared = work.shared().get(relation);
    if (shared == null) {
      Reads reads = new Reads();
      shared = new Shared(rows(relation.relation(), outer.noting(reads), work), reads);
      work.shared().put(relation, shared);
    }
    outer.reads().include(shared.reads);
    return shared.rows.copy();
  }

  private Member member(Relation relation, Scope lateral) {
    if (relation instanceof Relation.Table table) {
      return sampled(table, table(table.path()));
    } else if (relation instanceof Relation.Derived derived) {
      return Member.derived(null, Queries.shape(derived.query(), outer, work));
    } else if (relation instanceof Relation.Lateral subquery) {
      return Member.derived(null, Queries.shape(subquery.query(), lateral, work));
    } else if (relation instanceof Relation.Generated generated) {
      return Member.derived(
          null, TableFunctions.shape(generated.call(), generated.columns(), "*", lateral, work));
    } else if (relation instanceof Relation.Aliased aliased) {
      return aliased(aliased, lateral);
    }
    return Member.derived(null, work.shape(rows(relation, lateral).star(), 0));
  }

  private Member aliased(Relation.Aliased aliased, Scope lateral) {
    Name alias = aliased.alias();
    Member member =
        aliased.relation() instanceof Relation.Table table
            ? sampled(table, table(table.path()).as(alias))
            : member(aliased.relation(), lateral).as(alias);
    return aliased.columns().isEmpty()
        ? member
        : Member.derived(alias, work.rename(member.shape(), aliased.columns(), alias));
  }

  private Member table(List<Name> path) {
    Ctes.Resolved cte = path.size() == 1 ? Ctes.find(path.get(0), outer) : null;
    if (cte != null) {
      outer.reads().include(cte.reads());
      return Member.derived(path.get(0), cte.shape());
    }
    TableName table = work.tables().name(path);
    outer.reads().table(table);
    return Member.table(table, work.tables().shape(path));
  }

  private Member sampled(Relation.Table table, Member member) {
    clause(ClauseKind.FILTER, table.sampledBy(), outer.enter(new Rows(work, member)));
    return member;
  }

  private void join(Rows left, Relation.Join join, Scope lateral) {
    Rows right = rows(join.right(), lateral.enter(left));
    Rows joined = join.side() == Side.LEFT_ALONE ? left.copy() : left;
    if (join.match() instanceof Match.On on) {
      joined.add(right);
      Scope scope = lateral.enter(joined);
      clause(ClauseKind.JOIN, on.conditions(), scope);
      for (Expr condition : on.conditions()) {
        if (join.side() == Side.INNER) {
          Ties.note(condition, scope, work);
        } else {
          Ties.noteAcross(right, condition, scope, work);
        }
      }
    } else if (join.match() instanceof Match.Using using) {
      merge(joined, right, using.columns(), join.side());
    } else if (join.match() instanceof Match.Natural natural) {
      natural(joined, right, natural.offset(), join.side());
    }
  }

  private void clause(ClauseKind kind, List<Expr> exprs, Scope scope) {
    if (!exprs.isEmpty()) {
      List<Value> values =
          exprs.stream().map(expr -> Expressions.value(expr, scope, work)).toList();
      outer.reads().clause(kind, Value.list(values, work.budget()));
    }
  }

  private void natural(Rows left, Rows right, int offset, Side side) {
    Shape leftShape = work.shape(left.star(), offset);
    Shape rightShape = work.shape(right.star(), offset);
    if (!leftShape.isClosed() || !rightShape.isClosed()) {
      left.mergeUnknown(right);
      return;
    }
    List<Name> common =
        leftShape.slots().stream()
            .filter(slot -> !rightShape.named(slot.name()).isEmpty())
            .map(slot -> new Name(slot.name(), new Span(offset, offset)))
            .toList();
    merge(left, right, common, side);
  }

  private void merge(Rows left, Rows right, List<Name> columns, Side side) {
    List<Slot> keys = new ArrayList<>();
    List<Value> compared = new ArrayList<>();
    for (Name column : columns) {
      Lookup.Found leftColumn = key(column, left);
      Lookup.Found rightColumn = key(column, right);
      outer.reads().tie(Tie.equating(leftColumn, rightColumn));
      Value leftKey = leftColumn.value();
      Value rightKey = rightColumn.value();
      Value both = Value.union(List.of(leftKey, rightKey), work.budget());
      compared.add(both.withText(Text.ofName(column.key())));
      keys.add(
          new Slot.Column(
              column.key(), side == Side.BOTH ? both : side == Side.RIGHT ? rightKey : leftKey));
    }
    Value clause = Value.list(compared, work.budget());
    String names = clause.text().sql();
    outer
        .reads()
        .clause(
            ClauseKind.JOIN,
            names == null ? clause : clause.withText(Text.ofName("USING (" + names + ")")));
    if (work.rules().ordersKeysAsFirstTable()) {
      List<String> order =
          (side == Side.RIGHT ? right : left).star().stream().map(Slot::name).toList();
      work.budget().spend((long) order.size() * keys.size());
      keys.sort(Comparator.comparingInt(key -> order.indexOf(key.name())));
    }
    left.merge(right, new Shape(keys), side, columns);
  }

  private Lookup.Found key(Name column, Rows side) {
    Rows rows = side;
    if (work.rules().joinsUsingLastTable()) {
      List<Member> owners =
          side.members().stream()
              .filter(
                  member ->
                      !member.merged().test(column.key())
                          && !member.shape().named(column.key()).isEmpty())
              .toList();
      rows = owners.isEmpty() ? side : new Rows(work, owners.get(owners.size() - 1));
    }
    return Lookup.column(List.of(column), Scope.top(work).enter(rows), work);
  }
}
