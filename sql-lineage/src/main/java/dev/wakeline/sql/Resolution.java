package dev.wakeline.sql;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a statement comes to. */
public sealed interface Resolution {
  /**
   * Every name in it has a meaning.
   *
   * @param results one for each destination, or for a query its answer; none for plain DDL
   * @param usedColumns each column that it names or takes with a star, even to no effect
   * @param spellings how it first writes the name of each table, with its quotes and letter case
   */
  record Resolved(
      List<Result> results, Set<SourceColumn> usedColumns, Map<TableName, String> spellings)
      implements Resolution {}

  /**
   * It is wrong, or beyond this resolver.
   *
   * @param line counts from 1, like {@code column}
   */
  record Refused(Cause cause, String message, int line, int column) implements Resolution {}

  /** Only SYNTAX and NAME mean that the engine would refuse the statement too. */
  enum Cause {
    SYNTAX,
    /** A table or column is missing or ambiguous, or the columns do not fit their destination. */
    NAME,
    UNSUPPORTED,
    LIMIT
  }
}
