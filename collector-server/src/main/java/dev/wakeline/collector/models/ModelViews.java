package dev.wakeline.collector.models;

import com.google.common.base.Strings;
import dev.wakeline.collector.dictionary.Dictionary;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a model's tables together with their joins. */
public final class ModelViews {
  private static final int MAX_SUGGESTIONS = 8;

  private final Joins joins;
  private final Dictionary dictionary;

  public ModelViews(Sql sql) {
    this.joins = new Joins(sql);
    this.dictionary = new Dictionary(sql);
  }

  public ModelView of(Model model) {
    List<DatasetId> datasets = model.datasets().stream().map(Dataset::id).toList();
    List<JoinView> found = joins.among(datasets, ModelView.MAX_JOINS + 1);
    List<JoinView> listed = found.stream().limit(ModelView.MAX_JOINS).toList();
    return new ModelView(
        model.name(),
        model.description(),
        model.revision(),
        model.editedBy(),
        model.editedAt(),
        model.tables().stream().map(table -> describe(table, listed)).toList(),
        listed,
        found.size() > listed.size(),
        suggestionsFor(datasets));
  }

  private ModelView.Table describe(Model.Table table, List<JoinView> listed) {
    Dataset dataset = table.dataset();
    if (dataset == null) {
      return new ModelView.Table(table.urn(), null, false, null, null, null, List.of());
    }
    Definition definition =
        joins.find(dataset.id()).map(Joins.Present::definition).orElse(Definition.UNKNOWN);
    return new ModelView.Table(
        dataset.urn(),
        dataset.incarnation(),
        dataset.dropped(),
        definition.comment(),
        Strings.emptyToNull(dictionary.about(dataset.id()).grain()),
        definition.columns().isEmpty() ? null : definition.columns().size(),
        dataset.dropped() ? List.of() : keysOf(definition, joinedColumns(dataset.urn(), listed)));
  }

  private static Set<String> joinedColumns(Urn table, List<JoinView> listed) {
    Set<String> columns = new LinkedHashSet<>();
    for (JoinView join : listed) {
      if (join.left().equals(table)) {
        join.keys().forEach(key -> columns.add(key.left()));
      }
      if (join.right().equals(table)) {
        join.keys().forEach(key -> columns.add(key.right()));
      }
    }
    return columns;
  }

  private static List<ModelView.Key> keysOf(Definition definition, Set<String> joined) {
    return definition.columns().isEmpty()
        ? joined.stream().map(name -> new ModelView.Key(name, null, false)).toList()
        : definition.columns().stream()
            .filter(field -> field.partition() || joined.contains(field.name()))
            .map(field -> new ModelView.Key(field.name(), field.type(), field.partition()))
            .toList();
  }

  private List<ModelView.Suggestion> suggestionsFor(List<DatasetId> datasets) {
    List<Joins.Counted> outward =
        datasets.stream()
            .flatMap(dataset -> joins.counted(dataset, datasets, 2 * MAX_SUGGESTIONS))
            .sorted(Comparator.comparingLong(Joins.Counted::runs).reversed())
            .toList();
    Map<DatasetId, ModelView.Suggestion> suggestions = new LinkedHashMap<>();
    for (Joins.Counted join : outward) {
      if (suggestions.size() < MAX_SUGGESTIONS && joins.canRun(join)) {
        suggestions.putIfAbsent(join.shape().right(), suggestion(join));
      }
    }
    return List.copyOf(suggestions.values());
  }

  private ModelView.Suggestion suggestion(Joins.Counted join) {
    Joins.Present other = joins.find(join.shape().right()).orElseThrow();
    return new ModelView.Suggestion(
        other.dataset().urn(),
        other.definition().comment(),
        joins.find(join.shape().left()).orElseThrow().dataset().urn(),
        join.runs());
  }
}
