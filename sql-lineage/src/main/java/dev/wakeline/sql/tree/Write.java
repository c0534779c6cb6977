package dev.wakeline.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows on their way to one destination. */
public sealed interface Write {
  record Answer(Query query) implements Write {}

  record Directory(String path, Query query) implements Write {}

  /** Fills a table: the listed columns, or else all that have no static value. */
  record Insert(List<Name> table, List<Name> columns, List<Partition> partitions, Query query)
      implements Write {}

  /** A partition key, which is dynamic if it has no value. */
  record Partition(Name column, @Nullable Expr value) {}

  /**
   * Defines a table or view by a query.
   *
   * @param partitionColumns those of its columns that go last
   */
  record Create(List<Name> table, List<Name> columns, List<Name> partitionColumns, Query query)
      implements Write {}

  /** An UPDATE or DELETE, or with a source a MERGE. */
  record Change(
      List<Name> table, @Nullable Name alias, @Nullable Source source, List<Action> actions)
      implements Write {}

  record Source(Relation relation, Expr on) {}

  /** What a change does to the rows that meet a condition. */
  sealed interface Action {
    @Nullable Expr condition();

    /** Sets columns of rows that exist. A delete sets none. */
    record Assign(@Nullable Expr condition, List<Name> columns, List<Expr> values)
        implements Action {}

    /** Adds rows, with values for the listed columns or else for all. */
    record Add(@Nullable Expr condition, List<Name> columns, List<Expr> values) implements Action {}
  }
}
