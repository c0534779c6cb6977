package dev.wakeline.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a FROM clause is made of. */
public sealed interface Relation {
  /**
   * A table, view or CTE.
   *
   * @param sampledBy the expressions that choose a sample of its rows
   */
  record Table(List<Name> path, List<Expr> sampledBy) implements Relation {
    public Table(List<Name> path) {
      this(path, List.of());
    }
  }

  record Derived(Query query) implements Relation {}

  /** A subquery that can see the relations before it. */
  record Lateral(Query query) implements Relation {}

  /** A table function, which can see the relations before it. */
  record Generated(Expr.Call call, List<Name> columns) implements Relation {}

  record Aliased(Relation relation, Name alias, List<Name> columns) implements Relation {}

  /** A chain of joins, applied from left to right. */
  record Joined(Relation first, List<Join> rest) implements Relation {}

  /** The FROM clause that the branches of a multi-insert have in common. */
  record Shared(Relation relation) implements Relation {}

  record Join(Side side, Relation right, Match match) {
    public static Join cross(Relation right) {
      return new Join(Side.INNER, right, new Match.On(List.of()));
    }
  }

  /**
   * Whose rows are kept, and so where a shared key comes from. An inner join takes the left one.
   */
  enum Side {
    INNER,
    LEFT,
    RIGHT,
    BOTH,
    /** A semi or anti join: only its own condition sees the right side. */
    LEFT_ALONE
  }

  /** How a join pairs rows. */
  sealed interface Match {
    record On(List<Expr> conditions) implements Match {}

    record Using(List<Name> columns) implements Match {}

    record Natural(int offset) implements Match {}
  }

  default Relation as(@Nullable Name alias) {
    return alias == null ? this : new Aliased(this, alias, List.of());
  }
}
