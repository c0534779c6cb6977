package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What names can mean at one place in a statement.
 *
 * @param reads where the tables and clauses met here are noted
 * @param outputs the select list, in the clauses that can name its columns
 */
record Scope(
    @Nullable Scope outer,
    @Nullable Ctes ctes,
    Reads reads,
    Rows rows,
    Map<String, List<Expr>> windows,
    @Nullable Outputs outputs) {

  /** Which wins when both the select list and the FROM clause have a column of some name. */
  enum Winner {
    OUTPUT,
    /** An open table wins only with a column that the statement has shown it to have. */
    INPUT,
    ANY_INPUT
  }

  record Outputs(Shape shape, Function<String, Winner> winner) {}

  static Scope top(Work work) {
    return new Scope(null, null, new Reads(), new Rows(work), Map.of(), null);
  }

  Scope enter(Rows inner) {
    return enter(inner, Map.of());
  }

  Scope enter(Rows inner, Map<String, List<Expr>> namedWindows) {
    return new Scope(this, ctes, reads, inner, namedWindows, null);
  }

  Scope with(Ctes visible) {
    return new Scope(outer, visible, reads, rows, windows, outputs);
  }

  Scope noting(Reads other) {
    return new Scope(outer, ctes, other, rows, windows, outputs);
  }

  Scope seeing(Shape selected, Function<String, Winner> winner) {
    return new Scope(outer, ctes, reads, rows, windows, new Outputs(selected, winner));
  }

  Scope favouring(Winner winner) {
    return outputs == null ? this : seeing(outputs.shape, name -> winner);
  }
}
