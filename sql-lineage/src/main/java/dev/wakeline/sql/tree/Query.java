package dev.wakeline.sql.tree;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that gives rows. */
public sealed interface Query {
  /** Where it starts in the text. */
  int offset();

  /**
   * A query block.
   *
   * @param windows the keys of each named window
   * @param sorts the keys of each clause that sorts or distributes
   */
  record Select(
      int offset,
      boolean distinct,
      List<Item> items,
      @Nullable Relation from,
      @Nullable Expr where,
      List<Key> groupBy,
      @Nullable Expr having,
      Map<String, List<Expr>> windows,
      @Nullable Expr qualify,
      List<List<Key>> sorts)
      implements Query {}

  /** A chain of set operations, applied from left to right. */
  record Combined(Query first, List<Branch> rest) implements Query {
    @Override
    public int offset() {
      return first.offset();
    }
  }

  record Branch(SetOperator operator, Query query) {}

  enum SetOperator {
    UNION_ALL,
    UNION,
    INTERSECT,
    EXCEPT
  }

  /** Rows written out, with a name for each column of the first. */
  record Values(int offset, List<String> names, List<List<Expr>> rows) implements Query {}

  record Scoped(With with, Query body) implements Query {
    @Override
    public int offset() {
      return body.offset();
    }
  }

  /** {@code SELECT * FROM relation}, sorted by these clauses. */
  static Query allOf(Relation relation, int offset, List<List<Key>> sorts) {
    Item all = new Item.All(new Expr.Star(new Span(offset, offset), List.of(), null));
    return new Select(
        offset, false, List.of(all), relation, null, List.of(), null, Map.of(), null, sorts);
  }

  /** This query, sorted by its own columns. */
  default Query sortedBy(List<List<Key>> sorts) {
    return sorts.isEmpty() ? this : allOf(new Relation.Derived(this), offset(), sorts);
  }
}
