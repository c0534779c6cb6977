package dev.wakeline.collector.disclosure;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.DatasetId;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A stored text that may hold a table's values, with what is needed to find them. */
public sealed interface Passage {
  String text();

  /** A whole statement or query. */
  record Statement(String text, Origin origin) implements Passage {}

  /**
   * What makes a column, or with no target, a clause.
   *
   * @param sources null if they are not known, and may be any of the {@code tables}' columns
   */
  record Expression(
      String text,
      @Nullable List<ColumnOf<DatasetId>> sources,
      @Nullable ColumnOf<DatasetId> target,
      List<DatasetId> tables)
      implements Passage {
    /** A constant may be one that a clause compares with a column. */
    public static Expression of(
        String text, ColumnOf<DatasetId> target, Derivation<DatasetId> making) {
      List<ColumnOf<DatasetId>> sources = making.column(target.column()).sources();
      return new Expression(
          text,
          List.of().equals(sources)
              ? making.clauses().stream().flatMap(clause -> clause.sources().stream()).toList()
              : sources,
          target,
          making.tables());
    }

    public static Expression ofClause(
        String text, List<ColumnOf<DatasetId>> sources, Derivation<DatasetId> making) {
      boolean known = making.unknownBecause() == null && !sources.isEmpty();
      return new Expression(text, known ? sources : null, null, making.tables());
    }
  }

  /** An expression after a heading. */
  record Line(String heading, Expression expression) {}

  /** Expressions, one below another. */
  record Lines(String text, List<Line> lines) implements Passage {
    public static Lines of(List<Line> lines) {
      return new Lines(
          lines.stream()
              .map(line -> line.heading + line.expression.text)
              .collect(Collectors.joining("\n")),
          lines);
    }
  }

  /** An engine's or a scheduler's message, which may quote rows. */
  record Failure(String text, Origin origin) implements Passage {}

  /** One of the collector's own, which may quote a rule or a statement. */
  record Sentence(String text, Origin origin) implements Passage {}

  /** What an application is called. Hive names its own after a piece of the statement. */
  record Title(String text) implements Passage {}

  /** One value of a column. */
  record Value(String text, ColumnOf<DatasetId> column) implements Passage {}
}
