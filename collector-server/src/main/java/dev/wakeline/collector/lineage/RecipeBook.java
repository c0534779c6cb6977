package dev.wakeline.collector.lineage;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The recipes around a column, as they are now or were at the time that a query asks about. */
final class RecipeBook {
  private final LineageQuery query;
  private final CurrentRecipes current;
  private final Recipes fromLog;
  private final Productions productions;
  private final Edges edges;
  private final Map<DatasetId, List<Recipe>> byTarget = new HashMap<>();

  RecipeBook(Sql sql, LineageQuery query) {
    this.query = query;
    this.current = new CurrentRecipes(sql);
    this.fromLog = new Recipes(sql, new ResolvedRuns(sql)::get);
    this.productions = new Productions(sql);
    this.edges = new Edges(sql);
  }

  /** The newest first. */
  List<Recipe> into(DatasetId target) {
    return byTarget.computeIfAbsent(
        target,
        none ->
            (query.asOf() == null ? current.into(target).stream() : asOf(target))
                .sorted(
                    Comparator.comparingLong(Recipe::time).reversed().thenComparing(Recipe::runId))
                .toList());
  }

  private Stream<Recipe> asOf(DatasetId target) {
    long at = query.at();
    return productions.producersOf(target).stream()
        .flatMap(
            producer ->
                Recipes.byShape(productions.standing(producer, at)).values().stream()
                    .map(production -> fromLog.of(producer, production, at)));
  }

  /** Those that use the column, or may; one more than the query's limit at most. */
  List<Recipe> using(ColumnOf<DatasetId> source) {
    int limit = query.maxNodes() + 1;
    if (query.asOf() == null && !query.past()) {
      return current.using(source, limit);
    }
    return Stream.concat(
            edges.ever(source.table(), Direction.DOWN).stream().map(Edge::target),
            Stream.of(source.table()))
        .distinct()
        .flatMap(target -> into(target).stream())
        .filter(
            recipe ->
                recipe.derivation().unknownBecause() != null
                    ? recipe.derivation().tables().contains(source.table())
                    : recipe.derivation().uses().anyMatch(source::equals))
        .limit(limit)
        .toList();
  }
}
