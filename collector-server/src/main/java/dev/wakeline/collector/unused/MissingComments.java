package dev.wakeline.collector.unused;

import dev.wakeline.collector.identity.Urn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tables that have neither a comment nor a description, or have such a column. The most-read
 * come first.
 *
 * @param databases the first few, like {@code owners} and {@code domains}, by the reads of their
 *     tables in this list
 */
public record MissingComments(
    Group total,
    List<Group> databases,
    List<Group> owners,
    List<Group> domains,
    List<Item> items,
    @Nullable String next) {
  public static final int DAYS = 30;

  /** Stands for no owner, in a group and in a query. */
  public static final String NOBODY = "(none)";

  /** {@code reads} counts the runs of the last 30 days. */
  public record Item(
      Urn urn,
      @Nullable String owner,
      long reads,
      boolean hasComment,
      int columns,
      List<String> columnsWithout) {}

  /** {@code reads} are of the tables that lack something. */
  public record Group(
      String name, long tables, long tablesWithout, long columns, long columnsWithout, long reads) {
    Group named(String other) {
      return new Group(other, tables, tablesWithout, columns, columnsWithout, reads);
    }

    boolean lacksAny() {
      return tablesWithout + columnsWithout > 0;
    }

    Group plus(Group other) {
      return new Group(
          name,
          tables + other.tables,
          tablesWithout + other.tablesWithout,
          columns + other.columns,
          columnsWithout + other.columnsWithout,
          reads + other.reads);
    }
  }
}
