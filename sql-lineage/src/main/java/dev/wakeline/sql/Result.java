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
 * @param joins those of its own branches that have a plain key
 */
public record Result(
    Destination destination,
    Set<TableName> tables,
    List<Column> columns,
    List<Clause> clauses,
    boolean clausesComplete,
    List<Join> joins) {

  /** For one whose joins do not matter. */
  public Result(
      Destination destination,
      Set<TableName> tables,
      List<Column> columns,
      List<Clause> clauses,
      boolean clausesComplete) {
    this(destination, tables, columns, clauses, clausesComplete, List.of());
  }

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
   * @param originals what it is a copy of: one for each branch that does not compute it
   */
  public record Column(
      String name,
      @Nullable Set<SourceColumn> sources,
      @Nullable String expression,
      List<Original> originals) {
    /** One that is not known to be a copy. */
    public Column(String name, @Nullable Set<SourceColumn> sources, @Nullable String expression) {
      this(name, sources, expression, List.of());
    }
  }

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
