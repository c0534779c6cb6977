package dev.wakeline.collector.identity;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Delta;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.Run;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Takes facts about tables, then brings the datasets and bindings of their names up to date. */
public final class IdentityProjection {
  /** What settling changed. */
  public record Changes(List<Rebinding> rebindings, Set<DatasetId> datasets) {}

  private final FactReader reader;
  private final TableFacts facts;
  private final Datasets datasets;
  private final Bindings bindings;
  private final Set<Urn> dirtyNames = new LinkedHashSet<>();

  public IdentityProjection(Sql sql) {
    this.reader = new FactReader(new Definitions(sql));
    this.facts = new TableFacts(sql);
    this.datasets = new Datasets(sql);
    this.bindings = new Bindings(sql);
  }

  public void add(LoggedEvent event, Run run) {
    reader.sightings(event.source().getCluster(), run).forEach(this::add);
  }

  public void add(LoggedEvent event, Ddl ddl) {
    reader.changes(event, ddl).forEach(this::add);
  }

  private void add(TableFact fact) {
    if (facts.add(fact)) {
      dirtyNames.add(fact.name());
    }
  }

  public Changes settle() {
    Changes changes = new Changes(new ArrayList<>(), new HashSet<>());
    while (!dirtyNames.isEmpty()) {
      Set<Urn> family = facts.familyOf(dirtyNames.iterator().next());
      family.forEach(dirtyNames::remove);
      retell(family, changes);
    }
    return changes;
  }

  private void retell(Set<Urn> family, Changes changes) {
    History history = History.of(facts.significantOf(family));
    List<Dataset> stored = datasets.named(family);
    List<DatasetId> storedIds = stored.stream().map(Dataset::id).toList();
    // A name that only partition facts know has no history yet; its row belongs to the runs.
    Set<Urn> told = history.bindings().stream().map(Binding::name).collect(toSet());
    Delta<Dataset> delta =
        Delta.between(
            stored.stream().filter(dataset -> told.contains(dataset.urn())).toList(),
            history.datasets());
    datasets.replace(delta);
    delta.changed().forEach(dataset -> changes.datasets().add(dataset.id()));
    datasets.replaceVersions(Delta.between(datasets.versionsOf(storedIds), history.versions()));
    changes
        .rebindings()
        .addAll(bindings.replace(Delta.between(bindings.of(family), history.bindings())));
    changes
        .rebindings()
        .addAll(
            bindings.replaceClaims(Delta.between(bindings.claimsOf(storedIds), history.claims())));
  }
}
