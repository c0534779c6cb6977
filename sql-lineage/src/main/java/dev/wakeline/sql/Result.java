package dev.wakeline.sql;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a statement puts in one destination. Branches that write the same one are added together.
 *
 * @param tables the tables and views that its own branches read, as they name them
 * @param columns every column of the destination, in its order and in lower case
 * @param clausesComplete false if a clause has a column whose table cannot be told
 */
public record Result(
    Destination destination,
    Set<TableName> tables,
    List<Column> columns,
    List<Clause> clauses,
    boolean clausesComplete) {

  /** Where rows go. */
  public sealed interface Destination {
    /** A table or view that is made, defined, filled or changed. */
    record Table(TableName name) implements Destination {}

    /** A folder, as the statement spells it. */
    record Directory(String path) implements Destination {}

    /** Whoever asked. */
    record Answer() implements Destination {}
  }

  /**
   * One column of the destination.
   *
   * @param sources its direct sources: none for a constant, and null if they cannot be known
   * @param expression SQL over the sources; null if the statement gives it no value
   */
  public record Column(
      String name, @Nullable Set<SourceColumn> sources, @Nullable String expression) {}

  /** Decides which rows there are, or their order. Its columns are indirect sources. */
  public record Clause(ClauseKind kind, Set<SourceColumn> sources, @Nullable String expression) {}

  /** What a clause does to the rows. */
  public enum ClauseKind {
    FILTER,
    JOIN,
    GROUP,
    SORT
  }
}
