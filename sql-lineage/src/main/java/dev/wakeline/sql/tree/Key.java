package dev.wakeline.sql.tree;

/** What rows are grouped or sorted by. */
public sealed interface Key {
  record Computed(Expr value) implements Key {}

  /** A column of the select list, counted from 1. */
  record Position(int number, int offset) implements Key {}

  /** Takes a whole number as a position. */
  static Key orPosition(Expr value, Tokens tokens) {
    Span span = value.span();
    boolean isShort = span.end() - span.start() < 10;
    return isShort && tokens.text(span).matches("[0-9]+")
        ? new Position(Integer.parseInt(tokens.text(span)), span.start())
        : new Computed(value);
  }
}
