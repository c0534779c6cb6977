package dev.wakeline.sql.resolve;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.sql.tree.Expr;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds how a condition ties the members of FROM clauses to one another. */
final class Ties {
  private Ties() {}

  /** The condition must have been resolved in this scope already. */
  static void note(@Nullable Expr condition, Scope scope, Work work) {
    if (condition != null) {
      allOf(condition, scope, work).forEach(scope.reads()::tie);
    }
  }

  /** An outer join keeps the rows that fail its condition, which so says nothing of one side. */
  static void noteAcross(Rows right, Expr condition, Scope scope, Work work) {
    Set<Member.Place> rights = placesOf(right);
    allOf(condition, scope, work)
        .filter(tie -> tie.touches(rights) && !rights.containsAll(tie.places()))
        .forEach(scope.reads()::tie);
  }

  /** What a subquery asks of the outer query's columns alone does not hold for the outer rows. */
  private static Stream<Tie> allOf(Expr condition, Scope scope, Work work) {
    Set<Member.Place> own = placesOf(scope.rows());
    return Conjunct.allOf(condition, work.tokens(), work.rules()).stream()
        .map(part -> of(part, scope, work))
        .filter(tie -> tie.touches(own));
  }

  private static Set<Member.Place> placesOf(Rows rows) {
    return rows.members().stream().map(Member::place).collect(toSet());
  }

  private static Tie of(Conjunct conjunct, Scope scope, Work work) {
    List<Expr.Reference> references = conjunct.references();
    List<Lookup.Found> columns =
        references.stream().map(name -> Lookup.column(name.path(), scope, work)).toList();
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).names() < references.get(i).path().size()) {
        // A field of a struct is not the column that holds it.
        return Tie.among(columns);
      }
    }
    if (conjunct.isEquality()) {
      return Tie.equating(columns.get(0), columns.get(1));
    }
    return conjunct
        .searchedQuery()
        .map(work.subqueries()::get)
        .filter(shape -> shape.isClosed() && shape.slots().size() == 1)
        .map(shape -> new Lookup.Found(shape.values().get(0), 1, false, new Member.Place()))
        .map(answer -> Tie.equating(columns.get(0), answer))
        .orElseGet(() -> Tie.among(columns));
  }
}
