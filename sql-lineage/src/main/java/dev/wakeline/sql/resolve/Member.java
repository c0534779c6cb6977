package dev.wakeline.sql.resolve;

import dev.wakeline.sql.TableName;
import dev.wakeline.sql.tree.Name;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One relation of a FROM clause.
 *
 * @param qualifier the longest name that can stand before its columns
 * @param label what an error calls it
 * @param stored whether it is a table or view, whose columns have no expressions behind them
 * @param merged tells which of its columns a join has merged, and now need the qualifier
 * @param place stays the same through aliases and merges
 */
record Member(
    List<String> qualifier,
    String label,
    boolean stored,
    Shape shape,
    Predicate<String> merged,
    Place place) {

  /** Stands for one naming of a relation, and equals no other. */
  static final class Place {}

  static Member table(TableName table, Shape shape) {
    List<String> qualifier =
        Stream.of(table.catalog(), table.database(), table.table())
            .filter(Objects::nonNull)
            .map(part -> part.toLowerCase(Locale.ROOT))
            .toList();
    return new Member(qualifier, table.toString(), true, shape, column -> false, new Place());
  }

  static Member derived(@Nullable Name name, Shape shape) {
    return name == null
        ? new Member(List.of(), "the subquery", false, shape, column -> false, new Place())
        : new Member(List.of(name.key()), name.text(), false, shape, column -> false, new Place());
  }

  Member as(Name alias) {
    return new Member(
        List.of(alias.key()), stored ? label : alias.text(), stored, shape, merged, place);
  }

  Member merging(Predicate<String> columns) {
    return new Member(qualifier, label, stored, shape, merged.or(columns), place);
  }

  boolean answersTo(List<String> names) {
    int extra = qualifier.size() - names.size();
    return extra >= 0 && qualifier.subList(extra, qualifier.size()).equals(names);
  }

  /** What the statement calls it. */
  String alias() {
    return qualifier.isEmpty() ? label : qualifier.get(qualifier.size() - 1);
  }
}
