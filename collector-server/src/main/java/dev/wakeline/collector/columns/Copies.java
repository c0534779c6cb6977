package dev.wakeline.collector.columns;

import static java.util.Objects.requireNonNull;

import dev.wakeline.sql.Original;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.TableName;
import java.util.List;
import java.util.Map;

/** Tells which of a query's columns are unchanged copies, and of what. */
public final class Copies {
  static final Copies NONE = new Copies(List.of(), List.of(), Map.of());

  /**
   * A column of the run's input at this position.
   *
   * @param mention tells apart the places in the query that read the same input
   */
  public record Copied(int input, int mention, String column) {}

  private final List<Result.Column> columns;
  private final List<String> names;
  private final Map<TableName, Integer> positions;

  /** The positions are those of all the tables that the query reads. */
  Copies(List<Result.Column> columns, List<String> names, Map<TableName, Integer> positions) {
    this.columns = columns;
    this.names = names;
    this.positions = positions;
  }

  /** One for each branch of the query that does not compute it. */
  public List<Copied> behind(String name) {
    int index = names.indexOf(name);
    return index < 0
        ? List.of()
        : columns.get(index).originals().stream().map(this::placed).toList();
  }

  private Copied placed(Original original) {
    SourceColumn source = original.column();
    return new Copied(
        requireNonNull(positions.get(source.table())), original.mention(), source.column());
  }
}
