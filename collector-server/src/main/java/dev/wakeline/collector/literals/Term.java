package dev.wakeline.collector.literals;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One condition or one item of a list. Each of its literals may meet each of its columns. */
final class Term {
  /** Where in a statement it stands. */
  enum Place {
    /** In WHERE, ON, HAVING, WHEN, SET, PARTITION, or after BY. */
    CONDITION,
    /** In a select list or in VALUES. */
    ITEM,
    /** Anywhere else, where it is not known what a name or a literal stands for. */
    ELSEWHERE
  }

  final Place place;
  final List<Token> names = new ArrayList<>(2);
  final List<Token> literals = new ArrayList<>(2);

  /** Those that have its values, or whose values it has: a subquery and what it stands in. */
  final List<Term> linked = new ArrayList<>(0);

  @Nullable String alias;
  boolean star;

  /** Whether it holds a count, which its literals are then compared with. */
  boolean counts;

  /** For an item of the statement's own answer, its position from 0; else -1. */
  int position = -1;

  /** Whether it is an item of a query in FROM or WITH. */
  boolean inner;

  Term(Place place) {
    this.place = place;
  }

  void link(Term other) {
    linked.add(other);
    other.linked.add(this);
  }
}
