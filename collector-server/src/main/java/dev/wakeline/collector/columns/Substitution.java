package dev.wakeline.collector.columns;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rewrites a derivation in terms of what lies behind the tables that it reads. */
public final class Substitution<T, U> {
  private static final int MAX_EXPRESSION_LENGTH = 4000;

  /** What a table that is read comes to. */
  public sealed interface Meaning<U> {}

  /** It is each of these, with the same columns. */
  public record Tables<U>(List<U> tables) implements Meaning<U> {}

  /** It is only a stage on the way, and holds what all of these put in it. */
  public record Stage<U>(List<Derivation<U>> parts) implements Meaning<U> {}

  private final Function<T, Meaning<U>> meaningOf;
  private final Map<T, Meaning<U>> meanings = new LinkedHashMap<>();
  private int links;

  private Substitution(Function<T, Meaning<U>> meaningOf) {
    this.meaningOf = meaningOf;
  }

  public static <T, U> Derivation<U> into(
      Derivation<T> derivation, Function<T, Meaning<U>> meaningOf) {
    return new Substitution<>(meaningOf).rewrite(derivation);
  }

  private Derivation<U> rewrite(Derivation<T> derivation) {
    List<U> tables =
        derivation.tables().stream().map(this::meaning).flatMap(this::tablesOf).distinct().toList();
    Map<String, Derivation.Column<U>> columns = new LinkedHashMap<>();
    derivation.columns().forEach((name, column) -> columns.put(name, rewrite(column)));
    Set<Derivation.Clause<U>> clauses = new LinkedHashSet<>();
    derivation.clauses().forEach(clause -> clauses.add(rewrite(clause)));
    List<Derivation<U>> stages = meanings.values().stream().flatMap(this::partsOf).toList();
    stages.forEach(stage -> clauses.addAll(stage.clauses()));
    clauses.removeIf(clause -> clause.sources().isEmpty());
    if (links + clauses.size() > Derivation.MAX_LINKS) {
      return Derivation.unknown(tables, Derivation.TOO_MANY_LINKS);
    }
    String unknownBecause =
        Stream.concat(Stream.of(derivation), stages.stream())
            .flatMap(any -> Stream.ofNullable(any.unknownBecause()))
            .findFirst()
            .orElse(
                columns.values().stream().anyMatch(column -> column.sources() == null)
                    ? "The sources of some columns could not be worked out."
                    : null);
    return new Derivation<>(tables, columns, List.copyOf(clauses), unknownBecause);
  }

  private Derivation.Column<U> rewrite(Derivation.Column<T> column) {
    List<ColumnOf<T>> sources = column.sources();
    if (sources == null) {
      return new Derivation.Column<>(null, column.expression());
    }
    List<Derivation.Column<U>> behind = sources.stream().flatMap(this::behind).toList();
    boolean known = behind.stream().allMatch(part -> part.sources() != null);
    return new Derivation.Column<>(
        known ? sourcesOf(behind) : null, explained(column.expression(), sources));
  }

  private Derivation.Clause<U> rewrite(Derivation.Clause<T> clause) {
    return new Derivation.Clause<>(
        clause.kind(),
        sourcesOf(clause.sources().stream().flatMap(this::behind).toList()),
        explained(clause.expression(), clause.sources()));
  }

  private Stream<Derivation.Column<U>> behind(ColumnOf<T> source) {
    if (links > Derivation.MAX_LINKS) {
      return Stream.of();
    }
    Meaning<U> meaning = meaning(source.table());
    if (meaning instanceof Tables<U> plain) {
      List<ColumnOf<U>> same =
          plain.tables().stream().map(table -> new ColumnOf<>(table, source.column())).toList();
      return Stream.of(new Derivation.Column<>(same, null));
    }
    return partsOf(meaning).map(part -> part.column(source.column()));
  }

  private List<ColumnOf<U>> sourcesOf(List<Derivation.Column<U>> columns) {
    List<ColumnOf<U>> sources =
        columns.stream()
            .flatMap(column -> Stream.ofNullable(column.sources()))
            .flatMap(List::stream)
            .distinct()
            .toList();
    links += sources.size();
    return sources;
  }

  /** A copy of a stage's column takes over its expression. Any other gets a line about each. */
  private @Nullable String explained(@Nullable String expression, List<ColumnOf<T>> sources) {
    if (expression == null) {
      return null;
    }
    StringBuilder text = new StringBuilder(expression);
    for (ColumnOf<T> source : sources) {
      String inner =
          Derivation.Column.expressionOf(
              partsOf(meaning(source.table())).map(part -> part.column(source.column())).toList());
      if (inner == null
          || inner.equalsIgnoreCase(source.column())
          || text.length() + inner.length() > MAX_EXPRESSION_LENGTH) {
        continue;
      }
      if (sources.size() == 1 && expression.equalsIgnoreCase(source.column())) {
        return inner;
      }
      text.append("\n-- ").append(source.column()).append(" is ").append(inner);
    }
    return text.toString();
  }

  private Meaning<U> meaning(T table) {
    return meanings.computeIfAbsent(table, meaningOf);
  }

  private Stream<U> tablesOf(Meaning<U> meaning) {
    return meaning instanceof Tables<U> plain
        ? plain.tables().stream()
        : partsOf(meaning).flatMap(part -> part.tables().stream());
  }

  private Stream<Derivation<U>> partsOf(Meaning<U> meaning) {
    return meaning instanceof Stage<U> stage ? stage.parts().stream() : Stream.of();
  }
}
