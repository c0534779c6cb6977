package dev.wakeline.collector.literals;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.labels.TableLabels;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One dataset's columns, by whether their values are hidden.
 *
 * @param labelled with the columns that it has lost, since one may be a labelled one's old name
 * @param opaque whether it is a view, or may hold sensitive values in any column
 */
public record TableColumns(
    boolean guarded,
    Set<String> labelled,
    Set<String> plain,
    Set<String> partitionKeys,
    boolean opaque) {

  public static final TableColumns NONE =
      new TableColumns(false, Set.of(), Set.of(), Set.of(), false);

  private static final int MAX_VERSIONS = 20;
  private static final int MAX_NAMESAKES = 3;

  public static TableColumns of(DatasetId table, Sql sql) {
    return ofEach(List.of(table), sql).getOrDefault(table, NONE);
  }

  /** A label also guards what is stored about earlier tables of the same name. */
  public static Map<DatasetId, TableColumns> ofEach(Collection<DatasetId> ids, Sql sql) {
    Datasets datasets = new Datasets(sql);
    Map<DatasetId, Dataset> known = new HashMap<>();
    ListMultimap<DatasetId, DatasetId> namesakes = ArrayListMultimap.create();
    for (DatasetId id : ids) {
      datasets.find(id).ifPresent(dataset -> known.put(id, dataset));
      namesakes.put(id, id);
    }
    for (Dataset dataset : known.values()) {
      if (dataset.dropped()) {
        Lists.reverse(datasets.incarnations(dataset.urn())).stream()
            .limit(MAX_NAMESAKES)
            .forEach(other -> namesakes.put(dataset.id(), other.id()));
      }
    }
    Map<DatasetId, TableLabels> labels = new Labels(sql).onEach(namesakes.values());
    Map<DatasetId, TableColumns> columns = new HashMap<>();
    for (DatasetId id : ids) {
      List<TableLabels> own =
          namesakes.get(id).stream()
              .map(each -> labels.getOrDefault(each, TableLabels.NONE))
              .filter(TableLabels::any)
              .toList();
      Dataset dataset = known.get(id);
      columns.put(id, dataset == null ? NONE : of(dataset, own, sql));
    }
    return columns;
  }

  private static TableColumns of(Dataset dataset, List<TableLabels> labels, Sql sql) {
    Definition definition = new Definitions(sql).of(dataset).orElse(Definition.UNKNOWN);
    Set<String> labelled = new HashSet<>();
    Set<String> plain = new HashSet<>();
    labels.forEach(some -> labelled.addAll(some.byColumn().keySet()));
    for (Definition.Field column : definition.columns()) {
      boolean covered = labels.stream().anyMatch(some -> !some.covering(column.name()).isEmpty());
      (covered ? labelled : plain).add(column.name());
    }
    if (!labels.isEmpty()) {
      new Datasets(sql)
          .versions(dataset.id(), MAX_VERSIONS).stream()
              .skip(1)
              .flatMap(old -> new Definitions(sql).get(old.definition()).columns().stream())
              .map(Definition.Field::name)
              .filter(definition::lacks)
              .forEach(labelled::add);
    }
    return new TableColumns(
        !labels.isEmpty(),
        labelled,
        plain,
        definition.columns().stream()
            .filter(Definition.Field::partition)
            .map(Definition.Field::name)
            .collect(toSet()),
        definition.viewText() != null
            || labels.stream().anyMatch(some -> !some.mayHold().isEmpty()));
  }

  /** A column that is not known may be a labelled one. */
  public boolean hides(String column) {
    return labelled.contains(column) || (guarded && !plain.contains(column));
  }
}
