package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a plan node gives: its columns, and all that decided which rows there are. */
final class Rows {
  Columns columns = new Columns();

  /** The nodes and subqueries that it reads, whose clauses bear on it too. */
  final List<Rows> parents = new ArrayList<>();

  final List<ClauseKind> clauseKinds = new ArrayList<>();
  final List<Trace> clauses = new ArrayList<>();

  /** The columns by which it compares whole rows, as DISTINCT does. */
  List<Trace> compared = Collections.emptyList();

  void addClause(ClauseKind kind, Trace clause) {
    clauseKinds.add(kind);
    clauses.add(clause);
  }
}
