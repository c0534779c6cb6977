package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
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

  public void settle(Set<DatasetId> changedDatasets) {
    touchedSources.forEach(this::recompute);
    touchedSources.clear();
    changedDatasets.forEach(id -> datasets.find(id).ifPresent(edges::noteDrop));
  }

  private void recompute(Producer producer, Set<DatasetId> touched) {
    Standing standing = productions.standing(producer, Times.FOREVER);
    // An edge that had ended, and that no changed run names, has ended still.
    Set<DatasetId> sources = new HashSet<>(touched);
    sources.addAll(edges.sourcesNotEnded(producer));
    sources.addAll(standing.current());
    sources.addAll(standing.attempted());
    for (DatasetId source : sources) {
      Optional<Productions.Span> span = productions.span(producer, source, Times.FOREVER);
      span.flatMap(used -> standing.stateOf(source, used.complete()))
          .ifPresentOrElse(
              state ->
                  edges.put(
                      producer,
                      datasets.get(source),
                      datasets.get(producer.target()),
                      state,
                      span.orElseThrow()),
              () -> edges.remove(producer, source));
    }
  }
}
