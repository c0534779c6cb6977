package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.IdentityProjection;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Takes resolved runs, then recomputes the edges of each producer that they touched. */
public final class LineageProjection {
  private final Productions productions;
  private final Edges edges;
  private final Datasets datasets;
  private final Map<Producer, Set<DatasetId>> touchedSources = new HashMap<>();

  public LineageProjection(Sql sql) {
    this.productions = new Productions(sql);
    this.edges = new Edges(sql);
    this.datasets = new Datasets(sql);
  }

  public void add(ResolvedRun run) {
    productions.replace(
        run,
        (producer, production) ->
            touchedSources
                .computeIfAbsent(producer, none -> new HashSet<>())
                .addAll(production.sources()));
  }

  public void settle(IdentityProjection.Changes changes) {
    changes.rebindings().stream()
        .flatMap(rebinding -> productions.viewsNaming(rebinding.name()).stream())
        .forEach(view -> touchedSources.putIfAbsent(view, new HashSet<>()));
    touchedSources.forEach(this::recompute);
    touchedSources.clear();
    changes.datasets().forEach(id -> datasets.find(id).ifPresent(edges::noteDrop));
  }

  private void recompute(Producer producer, Set<DatasetId> touched) {
    Standing standing = productions.standing(producer, Times.FOREVER);
    // An edge that had ended, and that no changed run names, has ended still.
    Set<DatasetId> sources = new HashSet<>(touched);
    sources.addAll(edges.sourcesNotEnded(producer));
    sources.addAll(standing.current());
    sources.addAll(standing.attempted());
    for (DatasetId source : sources) {
      productions
          .edge(producer, source, standing, Times.FOREVER)
          .ifPresentOrElse(
              edge -> edges.put(edge, datasets.get(source), datasets.get(producer.target())),
              () -> edges.remove(producer, source));
    }
  }
}
