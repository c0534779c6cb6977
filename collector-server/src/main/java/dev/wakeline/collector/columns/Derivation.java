package dev.wakeline.collector.columns;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.store.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one statement makes the columns of one target.
 *
 * @param <T> what stands for a table that it reads
 * @param tables those that its own branch of the statement reads
 * @param columns by name; one that is not listed has unknown sources
 * @param unknownBecause set if any source, direct or indirect, may be missing
 */
public record Derivation<T>(
    List<T> tables,
    Map<String, Column<T>> columns,
    List<Clause<T>> clauses,
    @Nullable String unknownBecause) {

  /** Pairs of a source and what it feeds. A script that takes 500 columns to 500 has this many. */
  static final int MAX_LINKS = 250_000;

  static final String TOO_MANY_LINKS = "Its columns have over 250,000 sources in all.";

  /** {@code sources} is empty for a constant, and null if they are not known. */
  public record Column<T>(@Nullable List<ColumnOf<T>> sources, @Nullable String expression) {
    /** The column that both fill. */
    Column<T> and(Column<T> other) {
      String both =
          Stream.of(expression, other.expression)
              .filter(Objects::nonNull)
              .distinct()
              .collect(joining(" UNION "));
      return new Column<>(
          sources == null || other.sources == null
              ? null
              : Stream.concat(sources.stream(), other.sources.stream()).distinct().toList(),
          both.isEmpty() ? null : both);
    }
  }

  /** Decides which rows there are, or their order. Its columns are indirect sources. */
  public record Clause<T>(Kind kind, List<ColumnOf<T>> sources, @Nullable String expression) {}

  /** What a clause does. */
  public enum Kind {
    FILTER,
    JOIN,
    GROUP,
    SORT;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public static <T> Derivation<T> unknown(List<T> tables, String because) {
    return new Derivation<>(tables, Map.of(), List.of(), because);
  }

  public Column<T> column(String name) {
    return columns.getOrDefault(name, new Column<>(null, null));
  }

  /** Every column that it is known to use, directly or not. */
  public Stream<ColumnOf<T>> uses() {
    return Stream.concat(
            columns.values().stream().flatMap(column -> Stream.ofNullable(column.sources())),
            clauses.stream().map(Clause::sources))
        .flatMap(List::stream)
        .distinct();
  }

  public <U> Derivation<U> map(Function<T, U> table) {
    return Substitution.into(this, from -> new Substitution.Tables<>(List.of(table.apply(from))));
  }

  /** Is the same for statements that differ only in expressions, as from one night to the next. */
  public long shape() {
    List<String> parts = new ArrayList<>(List.of(String.valueOf(unknownBecause)));
    columns.forEach((name, column) -> parts.add(name + column.sources()));
    clauses.forEach(clause -> parts.add(clause.kind().name() + clause.sources()));
    return Keys.of(parts.toArray(String[]::new));
  }
}
