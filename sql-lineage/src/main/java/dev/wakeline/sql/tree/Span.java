package dev.wakeline.sql.tree;

/** A stretch of the statement's text, from an offset up to but not including another. */
public record Span(int start, int end) {
  public Span through(Span last) {
    return new Span(start, last.end);
  }
}
