package dev.wakeline.collector.lineage;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.declarations.Spell;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Rebinding;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.FlowRun;
import dev.wakeline.events.Execution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Takes resolved runs, then recomputes the edges and recipes of each producer that they touched.
 */
public final class LineageProjection {
  private final Productions productions;
  private final Edges edges;
  private final Recipes recipes;
  private final CurrentRecipes currentRecipes;
  private final Transfers transfers;
  private final Datasets datasets;
  private final Executions executions;
  private final Recurrences recurrences;
  private final Map<Producer, Set<DatasetId>> touchedSources = new HashMap<>();
  private final Set<String> resolvedAnew = new HashSet<>();
  private final Set<String> retold = new HashSet<>();

  /** For each producer, the time from which its history is no longer what it was. */
  private final Map<Producer, Long> changedSince = new HashMap<>();

  public LineageProjection(Sql sql, ResolvedRuns runs) {
    this.productions = new Productions(sql);
    this.edges = new Edges(sql);
    this.recipes = new Recipes(sql, runs::get);
    this.currentRecipes = new CurrentRecipes(sql);
    this.transfers = new Transfers(sql);
    this.datasets = new Datasets(sql);
    this.executions = new Executions(sql);
    this.recurrences = new Recurrences(sql);
  }

  public void add(Execution reading) {
    retold.add(FlowRun.id(reading.getFlow().getScheduler(), reading.getId()));
  }

  public void add(ResolvedRun run) {
    resolvedAnew.add(run.reported().facts().getId());
    Map<Producer, Production> made =
        Maps.transformValues(
            recipes.makingsOf(run), making -> making.production().asToldBy(executions));
    // Its expressions may have changed even if its productions have not.
    made.forEach((producer, production) -> note(producer, production, /* gone= */ false));
    productions.replace(run.reported().key(), made, this::note);
    transfers.replace(run, recipes.makingsOf(run));
  }

  /** Takes all the spells of one declaration, the oldest first. */
  public void add(List<Spell> history) {
    IntFunction<RunKey> key = at -> DeclaredProductions.keyOf(history.get(0).version().name(), at);
    for (int at = 0; at < history.size(); at++) {
      replace(
          key.apply(at),
          DeclaredProductions.of(
              history.get(at), at == 0 ? Set.of() : history.get(at - 1).written()));
    }
    // Late events may have shown two spells to be one.
    for (int at = history.size(); !productions.producersIn(key.apply(at)).isEmpty(); at++) {
      replace(key.apply(at), Map.of());
    }
  }

  void replace(RunKey key, Map<Producer, Production> made) {
    made.keySet().forEach(this::touch);
    productions.replace(key, made, this::note);
  }

  /** A statement bears on the others of its job run, and its going on all that came before. */
  private void note(Producer producer, Production production, boolean gone) {
    touch(producer).addAll(production.sources());
    changedSince.merge(
        producer,
        gone ? Times.BEGINNING : production.time() - RunTimes.DAYS_WORK_MILLIS,
        Math::min);
  }

  @CanIgnoreReturnValue
  private Set<DatasetId> touch(Producer producer) {
    return touchedSources.computeIfAbsent(producer, none -> new HashSet<>());
  }

  /** {@code changed} are the datasets that may have been dropped or have come back. */
  public void settle(List<Rebinding> rebindings, Set<DatasetId> changed) {
    retold.forEach(execution -> productions.retell(execution, executions, this::note));
    rebindings.stream()
        .flatMap(rebinding -> productions.viewsNaming(rebinding.name()).stream())
        .forEach(this::touch);
    touchedSources.forEach(
        (producer, touched) -> {
          Standing standing = productions.standing(producer, Times.FOREVER);
          List<DatasetId> periodic = recomputeEdges(producer, standing, touched);
          recomputeRecipes(
              producer,
              Recipes.byShape(standing, recurrences.lastUses(producer, periodic, Times.FOREVER)));
          if (!producer.job().runs()) {
            transfers.replaceStanding(producer);
          }
        });
    touchedSources.clear();
    resolvedAnew.clear();
    retold.clear();
    changedSince.clear();
    changed.forEach(id -> datasets.find(id).ifPresent(edges::noteDrop));
  }

  /** Returns the periodic sources. */
  private List<DatasetId> recomputeEdges(
      Producer producer, Standing standing, Set<DatasetId> touched) {
    // Any other edge had ended before the history changed, and has ended still.
    Set<DatasetId> sources = new HashSet<>(touched);
    sources.addAll(
        edges.sourcesInPlay(producer, changedSince.getOrDefault(producer, Times.FOREVER)));
    sources.addAll(standing.current());
    sources.addAll(standing.attempted());
    List<DatasetId> periodic = new ArrayList<>();
    for (DatasetId source : sources) {
      Optional<Edge> found = productions.edge(producer, source, standing, Times.FOREVER);
      found.ifPresentOrElse(
          edge -> edges.put(edge, datasets.get(source), datasets.get(producer.target())),
          () -> edges.remove(producer, source));
      found
          .filter(edge -> edge.state() == EdgeState.PERIODIC)
          .ifPresent(edge -> periodic.add(source));
    }
    return periodic;
  }

  private void recomputeRecipes(Producer producer, Map<Long, Production> wanted) {
    Map<Long, CurrentRecipes.Held> held = currentRecipes.heldFor(producer);
    Sets.difference(held.keySet(), wanted.keySet())
        .forEach(shape -> currentRecipes.remove(producer, shape));
    wanted.forEach(
        (shape, production) -> {
          CurrentRecipes.Held before = held.get(shape);
          boolean unchanged =
              before != null
                  && before.runId().equals(production.runId())
                  && !resolvedAnew.contains(production.runId())
                  && production.viewNames().isEmpty()
                  && !producer.job().declared();
          if (!unchanged) {
            currentRecipes.put(recipes.of(producer, production, Times.FOREVER), shape, before);
          }
        });
  }
}
