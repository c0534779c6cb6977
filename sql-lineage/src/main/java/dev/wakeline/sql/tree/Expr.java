package dev.wakeline.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression, in no more detail than names and types need. Its span gives its text. */
public sealed interface Expr {
  Span span();

  /** Dotted names: a column, perhaps after its table and before its fields. */
  record Reference(Span span, List<Name> path) implements Expr {
    public static Reference to(List<Name> path) {
      return new Reference(path.get(0).span().through(path.get(path.size() - 1).span()), path);
    }
  }

  /** A field of something that is no plain reference. */
  record Field(Span span, Expr base, Name field) implements Expr {}

  record Subscript(Span span, Expr base, Expr index) implements Expr {}

  /**
   * A call of a function, named in lower case.
   *
   * @param window the keys of its window and of its own ordering
   */
  record Call(Span span, String function, List<Expr> arguments, List<Expr> window)
      implements Expr {}

  /** Anything else that is made of its operands alone. A constant has none. */
  record Operation(Span span, List<Expr> operands) implements Expr {}

  /** A subquery whose values are used. */
  record Subquery(Span span, Query query) implements Expr {}

  /** A value that comes from outside the statement, such as a variable of the session. */
  record Opaque(Span span) implements Expr {}

  record Exists(Span span, Query query) implements Expr {}

  /** All columns, or those of one table, or those whose names match a regular expression. */
  record Star(Span span, List<Name> qualifier, @Nullable String pattern) implements Expr {}

  record WindowName(Name name) implements Expr {
    @Override
    public Span span() {
      return name.span();
    }
  }
}
