package dev.wakeline.collector.lineage;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Copying;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells which columns a column is today a mere copy of. Each table's recipes are read once. */
public final class ColumnCopies {
  private static final int MAX_RECIPES = 20;

  private final RecipeBook book;
  private final Map<DatasetId, List<Recipe>> holding = new HashMap<>();
  private final Map<List<Object>, Boolean> stillRead = new HashMap<>();

  public ColumnCopies(Sql sql) {
    this.book = new RecipeBook(sql, new LineageQuery(Direction.UP, 1, MAX_RECIPES, null, false));
  }

  /** None if any job that fills it computes it, or does so in an unknown way. */
  public Set<ColumnOf<DatasetId>> originalsOf(ColumnOf<DatasetId> column) {
    Set<ColumnOf<DatasetId>> originals = new LinkedHashSet<>();
    for (Recipe recipe : holding.computeIfAbsent(column.table(), this::recipesOf)) {
      Derivation.Column<DatasetId> made = recipe.derivation().column(column.column());
      List<ColumnOf<DatasetId>> sources = made.sources();
      boolean leftAlone =
          recipe.inPlace() && List.of().equals(sources) && made.expression() == null;
      if (sources == null || !(leftAlone || Copying.isCopy(made))) {
        return Set.of();
      }
      sources.stream().filter(source -> stillReads(recipe, source.table())).forEach(originals::add);
    }
    // A table that is merged with its own past rows gains no meaning from them.
    originals.remove(column);
    return originals;
  }

  private List<Recipe> recipesOf(DatasetId table) {
    List<Recipe> all = book.into(table, MAX_RECIPES + 1);
    return all.size() > MAX_RECIPES
        ? List.of()
        : all.stream().filter(recipe -> book.conditionOf(recipe).state().holds()).toList();
  }

  private boolean stillReads(Recipe recipe, DatasetId source) {
    return stillRead.computeIfAbsent(
        List.of(recipe.producer(), recipe.runId(), source), key -> book.stillReads(recipe, source));
  }
}
