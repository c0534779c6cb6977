package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The datasets that a survey has met. One that was not fetched ahead is read when it is needed. */
final class KnownDatasets {
  private final Existing existing;
  private final Map<DatasetId, Optional<Dataset>> byId = new HashMap<>();
  private final Set<DatasetId> tables = new HashSet<>();

  KnownDatasets(Existing existing) {
    this.existing = existing;
  }

  /** The warehouse's tables and views that exist, in order of name. */
  List<Dataset> fetchAllTables() {
    List<Dataset> all = existing.all();
    all.forEach(this::note);
    return all.stream().filter(dataset -> tables.contains(dataset.id())).toList();
  }

  void fetch(Stream<DatasetId> ids) {
    List<DatasetId> missing = ids.filter(not(byId::containsKey)).distinct().toList();
    if (!missing.isEmpty()) {
      missing.forEach(id -> byId.put(id, Optional.empty()));
      existing.withIds(missing).forEach(this::note);
    }
  }

  private void note(Dataset dataset) {
    byId.put(dataset.id(), Optional.of(dataset));
    if (dataset.urn().isTable() && existing.includes(dataset)) {
      tables.add(dataset.id());
    }
  }

  Optional<Dataset> find(DatasetId id) {
    if (!byId.containsKey(id)) {
      fetch(Stream.of(id));
    }
    return requireNonNull(byId.get(id));
  }

  Dataset get(DatasetId id) {
    return find(id).orElseThrow();
  }

  /** Whether it is a table or view of the warehouse, and exists. */
  boolean isTable(DatasetId id) {
    return find(id).isPresent() && tables.contains(id);
  }

  boolean isDroppedTable(DatasetId id) {
    return find(id).filter(dataset -> dataset.dropped() && dataset.urn().isTable()).isPresent();
  }

  String labelOf(DatasetId id) {
    return find(id).map(dataset -> dataset.urn().label()).orElse("a dataset");
  }
}
