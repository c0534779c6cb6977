package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.declarations.DeclaredNames;
import dev.wakeline.collector.declarations.Spell;
import dev.wakeline.collector.declarations.Version;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Lodgings;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that asks for a dataset in a window: runs, declarations and views. It is read when it is
 * first needed, in the same few queries for one dataset as for all.
 */
final class Demand {
  private final Sql sql;
  private final Window window;
  private final KnownDatasets datasets;
  private final Jobs jobs;
  private final Set<DatasetId> fetched = new HashSet<>();
  private final ListMultimap<DatasetId, Readings.Last> readings = ArrayListMultimap.create();
  private final ListMultimap<DatasetId, Readings.Last> ownReadings = ArrayListMultimap.create();
  private final SetMultimap<DatasetId, Declaration> declared = LinkedHashMultimap.create();
  private final SetMultimap<DatasetId, DatasetId> viewsOver = LinkedHashMultimap.create();
  private final SetMultimap<DatasetId, DatasetId> sharingFiles = LinkedHashMultimap.create();

  Demand(Sql sql, Window window) {
    this.sql = sql;
    this.window = window;
    this.datasets = new KnownDatasets(new Existing(sql));
    this.jobs = new Jobs(sql);
  }

  /** Reads ahead for the warehouse's tables and views, and returns them in order of name. */
  List<DatasetId> fetchAllTables() {
    List<DatasetId> tables = datasets.fetchAllTables().stream().map(Dataset::id).toList();
    fetched.addAll(tables);
    fetch(tables, SharedFiles.ofAll(new Lodgings(sql, window.start())));
    return tables;
  }

  /** Reads ahead for many. */
  void fetch(Collection<DatasetId> ids) {
    List<DatasetId> wanted = ids.stream().filter(fetched::add).toList();
    if (wanted.isEmpty()) {
      return;
    }
    datasets.fetch(wanted.stream());
    fetch(
        wanted,
        SharedFiles.around(
            wanted.stream().flatMap(id -> datasets.find(id).stream()).toList(),
            new Lodgings(sql, window.start())));
  }

  private void fetch(List<DatasetId> wanted, SharedFiles files) {
    // From each name that a reader may give, to those of the wanted that it thereby reads.
    ListMultimap<DatasetId, DatasetId> holders = ArrayListMultimap.create(wanted.size(), 1);
    for (DatasetId id : wanted) {
      holders.put(id, id);
      files.leadingTo(id).forEach(named -> holders.put(named, id));
      sharingFiles.putAll(id, files.sharedWith(id));
    }
    datasets.fetch(
        Stream.concat(
            holders.keySet().stream(),
            wanted.stream().flatMap(id -> files.sharedWith(id).stream())));
    fetchReadings(holders);
    fetchDeclarations(holders);
    new ViewSources(sql)
        .viewsOver(holders.keySet(), datasets)
        .forEach((source, view) -> holders.get(source).forEach(id -> viewsOver.put(id, view)));
  }

  private void fetchReadings(ListMultimap<DatasetId, DatasetId> holders) {
    List<Readings.Last> all = new Readings(sql).lastOf(holders.keySet(), window);
    Predicate<Readings.Last> isOwn = jobs.ownAmong(all);
    for (Readings.Last last : all) {
      boolean own = isOwn.test(last);
      for (DatasetId holder : holders.get(last.key().dataset())) {
        if (own && holder.equals(last.key().dataset())) {
          ownReadings.put(holder, last);
        } else if (!(own && last.key().isQuery()) && !holder.equals(last.key().target())) {
          readings.put(holder, last);
        }
      }
    }
  }

  /** A script that reads only its own output is the table's own job. */
  private void fetchDeclarations(ListMultimap<DatasetId, DatasetId> holders) {
    Declarations declarations = new Declarations(sql);
    Bindings bindings = new Bindings(sql);
    for (String name : new DeclaredNames(sql).holding(holders.keySet())) {
      Version version = declarations.latest(name).orElseThrow();
      Spell spell = Spell.latestOf(version, bindings);
      spell.read().stream()
          .filter(read -> !spell.written().equals(Set.of(read)))
          .flatMap(read -> holders.get(read).stream())
          .forEach(holder -> declared.put(holder, requireNonNull(version.declaration())));
    }
  }

  private DatasetId fetched(DatasetId id) {
    if (!fetched.contains(id)) {
      fetch(List.of(id));
    }
    return id;
  }

  /** With those of other datasets that have the same files, and those from before the window. */
  List<Readings.Last> readingsOf(DatasetId dataset) {
    return readings.get(fetched(dataset));
  }

  List<Readings.Last> ownReadingsOf(DatasetId dataset) {
    return ownReadings.get(fetched(dataset));
  }

  Set<Declaration> declaredReadersOf(DatasetId dataset) {
    return declared.get(fetched(dataset));
  }

  Set<DatasetId> viewsOver(DatasetId dataset) {
    return viewsOver.get(fetched(dataset));
  }

  Set<DatasetId> sharingFilesWith(DatasetId dataset) {
    return Sets.filter(sharingFiles.get(fetched(dataset)), datasets::isTable);
  }

  KnownDatasets datasets() {
    return datasets;
  }

  Jobs jobs() {
    return jobs;
  }
}
