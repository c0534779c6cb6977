package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.declarations.Spell;
import dev.wakeline.collector.declarations.Version;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All that asks for each dataset in a window: runs, declarations and views. */
final class Demand {
  private final Map<DatasetId, Dataset> datasets = new HashMap<>();
  private final Map<DatasetId, Dataset> tables = new LinkedHashMap<>();
  private final ListMultimap<DatasetId, Readings.Last> readings = ArrayListMultimap.create();
  private final ListMultimap<DatasetId, Readings.Last> ownReadings = ArrayListMultimap.create();
  private final SetMultimap<DatasetId, Declaration> declared = LinkedHashMultimap.create();
  private final SetMultimap<DatasetId, DatasetId> viewsOver = LinkedHashMultimap.create();
  private final Set<String> declarations = new HashSet<>();
  private final Set<DatasetId> views;
  private final SharedFiles files;
  private final Jobs jobs;

  Demand(Sql sql, Window window) {
    Existing existing = new Existing(sql);
    for (Dataset dataset : existing.all()) {
      datasets.put(dataset.id(), dataset);
      if (dataset.urn().platform() == Platform.WAREHOUSE) {
        tables.put(dataset.id(), dataset);
      }
    }
    List<Readings.Last> all = new Readings(sql).lastFor(window);
    List<Version> inForce = new Declarations(sql).inForceAfter("", Stream::toList);
    inForce.forEach(version -> declarations.add(version.name()));
    SetMultimap<DatasetId, Declaration> declaredReads = readersAmong(inForce, new Bindings(sql));
    Set<DatasetId> others =
        Stream.concat(
                declaredReads.keySet().stream(),
                all.stream().flatMap(last -> Stream.of(last.key().dataset(), last.key().target())))
            .filter(not(datasets::containsKey))
            .collect(toSet());
    existing.withIds(others).forEach(dataset -> datasets.put(dataset.id(), dataset));
    this.jobs = new Jobs(sql, all);
    this.files =
        new SharedFiles(
            existing.lodgingsSince(window.start()),
            datasets.values().stream().filter(dataset -> dataset.urn().isPath()));
    for (Readings.Last last : all) {
      DatasetId named = last.key().dataset();
      if (jobs.isOwn(last)) {
        ownReadings.put(named, last);
      }
      holdersOf(named)
          .filter(holder -> !jobs.isOwn(last) || (!holder.equals(named) && !last.key().isQuery()))
          .filter(holder -> !holder.equals(last.key().target()))
          .forEach(holder -> readings.put(holder, last));
    }
    Map<DatasetId, String> texts = existing.viewTexts();
    this.views = texts.keySet();
    ViewSources.of(texts, tables, sql)
        .forEach(
            (source, view) -> holdersOf(source).forEach(holder -> viewsOver.put(holder, view)));
    declaredReads.forEach(
        (read, reader) -> holdersOf(read).forEach(holder -> declared.put(holder, reader)));
  }

  private Stream<DatasetId> holdersOf(DatasetId named) {
    return Stream.concat(Stream.of(named), files.sharedWith(named).stream());
  }

  /** A script that reads only its own output is the table's own job. */
  private static SetMultimap<DatasetId, Declaration> readersAmong(
      List<Version> versions, Bindings bindings) {
    SetMultimap<DatasetId, Declaration> readers = LinkedHashMultimap.create();
    for (Version version : versions) {
      Spell spell = Spell.latestOf(version, bindings);
      spell.read().stream()
          .filter(read -> !spell.written().equals(Set.of(read)))
          .forEach(read -> readers.put(read, requireNonNull(version.declaration())));
    }
    return readers;
  }

  /** The warehouse's tables and views that exist, in order of name. */
  Map<DatasetId, Dataset> tables() {
    return tables;
  }

  /** It knows those that exist, and those that were read or written by a reader. */
  Optional<Dataset> find(DatasetId id) {
    return Optional.ofNullable(datasets.get(id));
  }

  Collection<Dataset> allKnown() {
    return datasets.values();
  }

  String labelOf(DatasetId id) {
    return find(id).map(dataset -> dataset.urn().label()).orElse("a dataset");
  }

  /** With those of other datasets that have the same files, and those from before the window. */
  List<Readings.Last> readingsOf(DatasetId dataset) {
    return readings.get(dataset);
  }

  List<Readings.Last> ownReadingsOf(DatasetId dataset) {
    return ownReadings.get(dataset);
  }

  Set<Declaration> declaredReadersOf(DatasetId dataset) {
    return declared.get(dataset);
  }

  boolean isDeclared(String name) {
    return declarations.contains(name);
  }

  Set<DatasetId> viewsOver(DatasetId dataset) {
    return viewsOver.get(dataset);
  }

  boolean isView(DatasetId dataset) {
    return views.contains(dataset);
  }

  Set<DatasetId> sharingFilesWith(DatasetId dataset) {
    return Sets.filter(files.sharedWith(dataset), tables::containsKey);
  }

  Jobs jobs() {
    return jobs;
  }
}
