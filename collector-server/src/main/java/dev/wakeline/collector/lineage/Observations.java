package dev.wakeline.collector.lineage;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What is declared around a dataset, and what jobs are seen to do there now. */
public final class Observations {
  private static final int MAX_EDGES_OF_A_JOB = 20_000;

  private final Edges edges;
  private final Productions productions;
  private final CurrentRecipes recipes;
  private final Conditions conditions;
  private final Map<DatasetId, SetMultimap<Job, DatasetId>> seen = new HashMap<>();

  public Observations(Sql sql) {
    this.edges = new Edges(sql);
    this.productions = new Productions(sql);
    this.recipes = new CurrentRecipes(sql);
    this.conditions = new Conditions(sql, Times.FOREVER);
  }

  /** The names of the declarations that have it as an output. */
  public List<String> declaredInto(DatasetId target, int limit) {
    return recipes.declaredInto(target, limit).stream().map(Job::name).toList();
  }

  /** The current sources of each job whose runs were captured. */
  public SetMultimap<Job, DatasetId> seenInto(DatasetId target) {
    return seen.computeIfAbsent(
        target,
        none ->
            edges.open(target, Direction.UP).stream()
                .filter(edge -> holds(edge) && !edge.producer().job().declared())
                .collect(
                    ImmutableSetMultimap.toImmutableSetMultimap(
                        edge -> edge.producer().job(), Edge::source)));
  }

  /** The current sources of each of the job's targets. */
  public SetMultimap<DatasetId, DatasetId> madeBy(String jobName) {
    return edges.currentOf(Job.named(jobName), MAX_EDGES_OF_A_JOB).stream()
        .filter(this::holds)
        .collect(ImmutableSetMultimap.toImmutableSetMultimap(Edge::target, Edge::source));
  }

  private boolean holds(Edge edge) {
    return conditions.of(edge).state().holds();
  }

  /** Whether a run of the job has put its own rows in place of all of the target's since then. */
  public boolean replacedSince(Producer producer, long time) {
    return productions.standing(producer, Times.FOREVER).basis().stream()
        .anyMatch(made -> made.replaces() && made.whole() && made.startedAt() > time);
  }

  /** Why the report's query does not resolve, if it does not. */
  public Optional<String> whyUnresolved(DatasetId report) {
    return recipes.into(report, 1).stream()
        .map(Recipe::derivation)
        .filter(made -> made.columns().isEmpty())
        .findFirst()
        .map(Derivation::unknownBecause);
  }
}
