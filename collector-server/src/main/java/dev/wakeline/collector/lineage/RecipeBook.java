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
  private final Map<DatasetId, List<Recipe>> then = new HashMap<>();

  RecipeBook(Sql sql, LineageQuery query) {
    this.query = query;
    this.current = new CurrentRecipes(sql);
    this.fromLog = new Recipes(sql, new ResolvedRuns(sql)::get);
    this.productions = new Productions(sql);
    this.edges = new Edges(sql);
  }

  /** The newest first. */
  List<Recipe> into(DatasetId target, int limit) {
    if (query.asOf() == null) {
      return current.into(target, limit);
    }
    List<Recipe> all =
        then.computeIfAbsent(
            target,
            none ->
                asOf(target).sorted(Comparator.comparingLong(Recipe::time).reversed()).toList());
    return all.subList(0, Math.min(all.size(), limit));
  }

  private Stream<Recipe> asOf(DatasetId target) {
    long at = query.at();
    return productions.producersOf(target).stream()
        .flatMap(
            producer ->
                Recipes.byShape(productions.standing(producer, at)).values().stream()
                    .map(production -> fromLog.of(producer, production, at)));
  }

  /** Those that use the column, or may. */
  List<Recipe> using(ColumnOf<DatasetId> source, int limit) {
    if (query.asOf() == null && !query.past()) {
      return current.using(source, limit);
    }
    return Stream.concat(
            edges.ever(source.table(), Direction.DOWN).stream().map(Edge::target),
            Stream.of(source.table()))
        .distinct()
        .flatMap(target -> into(target, query.maxNodes()).stream())
        .filter(
            recipe ->
                recipe.derivation().unknownBecause() != null
                    ? recipe.derivation().tables().contains(source.table())
                    : recipe.derivation().uses().anyMatch(source::equals))
        .limit(limit)
        .toList();
  }
}
