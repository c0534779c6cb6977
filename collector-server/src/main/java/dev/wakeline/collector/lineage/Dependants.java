package dev.wakeline.collector.lineage;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The jobs and views that rest on a dataset, and what each last did. */
public final class Dependants {
  /**
   * A producer's last run.
   *
   * @param runIds its statements, the newest first, with any later one that failed or was partly
   *     captured, and then those that last read its periodic inputs
   * @param periodic why each of the latter counts, by its id
   * @param viewNames for a view, the names in its query
   */
  public record LastRun(
      List<String> runIds,
      Set<DatasetId> sources,
      List<Urn> viewNames,
      boolean everSucceeded,
      Map<String, String> periodic) {}

  private final Productions productions;
  private final Edges edges;
  private final CurrentRecipes recipes;
  private final ResolvedRuns runs;
  private final RunTimes times;
  private final Recurrences recurrences;
  private final FoundViews foundViews;

  public Dependants(Sql sql, ResolvedRuns runs) {
    this.productions = new Productions(sql);
    this.edges = new Edges(sql);
    this.recipes = new CurrentRecipes(sql);
    this.runs = runs;
    this.times = new RunTimes(sql);
    this.recurrences = new Recurrences(sql);
    this.foundViews = new FoundViews(sql);
  }

  /** Those whose target exists, even if the source has been dropped. */
  public List<Producer> reading(DatasetId source, int limit) {
    return edges.intoLiveTargets(source, limit);
  }

  /** Whether more jobs than this lie downstream, at any distance. It looks at no more than that. */
  public boolean outnumber(DatasetId source, int limit) {
    Set<Producer> found = new HashSet<>();
    Set<DatasetId> reached = new HashSet<>(Set.of(source));
    Deque<DatasetId> rim = new ArrayDeque<>(reached);
    while (!rim.isEmpty() && found.size() <= limit) {
      for (Producer reader : reading(rim.remove(), limit + 1)) {
        found.add(reader);
        if (reached.add(reader.target())) {
          rim.add(reader.target());
        }
      }
    }
    return found.size() > limit;
  }

  /** They may have been dropped or redefined since. */
  public List<Producer> viewsNaming(Urn name) {
    return productions.viewsNaming(name);
  }

  /** The latest first. */
  public List<Producer> writing(DatasetId target, int limit) {
    return recipes.producersOf(target, limit);
  }

  /** All for which the statement did the work, as a multi-insert does for several. */
  public List<Producer> servedBy(String runId) {
    return productions.producersIn(RunKey.of(runId));
  }

  public LastRun lastRunOf(Producer producer) {
    List<Production> basis = productions.standing(producer, Times.FOREVER).basis();
    long since = basis.isEmpty() ? Times.BEGINNING : basis.get(0).time();
    List<Production> all =
        Stream.concat(
                productions.lastIncomplete(producer).filter(later -> later.time() > since).stream(),
                basis.stream())
            .toList();
    Map<String, String> periodic = new LinkedHashMap<>();
    for (DatasetId source : edges.periodicSources(producer)) {
      recurrences
          .of(producer, source, Times.FOREVER)
          .map(Condition::periodic)
          .map(Condition::note)
          .ifPresent(
              note ->
                  recurrences
                      .lastUses(producer, List.of(source), Times.FOREVER)
                      .forEach(use -> periodic.putIfAbsent(use.runId(), note)));
    }
    return new LastRun(
        Stream.concat(all.stream().map(Production::runId), periodic.keySet().stream()).toList(),
        all.stream().flatMap(production -> production.sources().stream()).collect(toSet()),
        all.stream().flatMap(production -> production.viewNames().stream()).distinct().toList(),
        !basis.isEmpty(),
        periodic);
  }

  /** The query of a view whose last run has no id, since the inventory found it after any run. */
  public Derivation<Urn> foundQueryOf(Producer view) {
    return foundViews.query(productions.latest(view, Times.FOREVER).orElseThrow().shape());
  }

  public Rhythm rhythmOf(Producer producer) {
    return times.rhythm(producer, Times.FOREVER);
  }

  /** How that run showed the target to be made, under the names that it used. */
  public Derivation<Urn> derivationIn(String runId, Producer producer) {
    Making making = Making.allOf(runs.get(runId)).get(producer);
    return making == null
        ? Derivation.unknown(List.of(), Recipes.OTHER_RULES)
        : making.derivation().map(Target::name);
  }
}
