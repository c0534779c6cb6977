package dev.wakeline.collector.labels;

import dev.wakeline.collector.changes.ColumnRenames;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows columns through their renames. Each dataset's are read once. */
final class ColumnNames {
  private final Sql sql;
  private final Map<DatasetId, ColumnRenames.Trail> trails = new HashMap<>();
  private final Map<DatasetId, List<String>> schemas = new HashMap<>();
  private final Map<DatasetId, Optional<Dataset>> datasets = new HashMap<>();

  ColumnNames(Sql sql) {
    this.sql = sql;
  }

  /** A table that is made anew from its old DDL undoes a rename, though no statement says so. */
  String today(ColumnOf<DatasetId> column, long namedAt) {
    String last = trailOf(column.table()).follow(column.column(), namedAt);
    boolean undone =
        !last.equals(column.column())
            && !mayHave(column.table(), last)
            && mayHave(column.table(), column.column());
    return undone ? column.column() : last;
  }

  Set<String> everBorneBy(ColumnOf<DatasetId> column) {
    return trailOf(column.table()).namesOf(column.column());
  }

  boolean isPresent(LabelKey key) {
    return find(key.dataset()).filter(dataset -> !dataset.dropped()).isPresent()
        && (key.wholeTable() || mayHave(key.dataset(), key.column()));
  }

  /** A dataset whose schema is not known may have any. */
  boolean mayHave(DatasetId dataset, String column) {
    List<String> schema = schemas.computeIfAbsent(dataset, this::schemaOf);
    return schema.isEmpty() || schema.contains(column);
  }

  boolean isPath(DatasetId id) {
    return find(id).filter(dataset -> dataset.urn().isPath()).isPresent();
  }

  private Optional<Dataset> find(DatasetId id) {
    return datasets.computeIfAbsent(id, new Datasets(sql)::find);
  }

  private List<String> schemaOf(DatasetId dataset) {
    return find(dataset).flatMap(new Definitions(sql)::of).stream()
        .flatMap(definition -> definition.columns().stream())
        .map(Definition.Field::name)
        .toList();
  }

  private ColumnRenames.Trail trailOf(DatasetId dataset) {
    return trails.computeIfAbsent(
        dataset, none -> new ColumnRenames(sql).since(dataset, Times.BEGINNING));
  }
}
