package dev.wakeline.collector.lineage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Strings;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One breadth-first walk over the edges. */
public final class LineageWalk {
  /** Unless the limit on nodes is higher. Years of dead jobs must not slow a walk. */
  private static final int MAX_HIDDEN = 500;

  /** Past that, at each dataset, so that the dead jobs of one do not cut the walk at others. */
  private static final int MAX_HIDDEN_AT_ONE = 10;

  private record Visit(Dataset dataset, int depth) {}

  private final LineageQuery query;
  private final Edges edges;
  private final Productions productions;
  private final Datasets datasets;
  private final Definitions definitions;
  private final Conditions conditions;
  private final Set<Set<DatasetId>> hidden = new HashSet<>();
  private final Multiset<DatasetId> hiddenAt = HashMultiset.create();

  private final Map<DatasetId, Visit> visits = new LinkedHashMap<>();
  private final Map<DatasetId, Integer> omitted = new HashMap<>();
  private final Map<DatasetId, Integer> beyondDepth = new HashMap<>();
  private final Set<LineageGraph.Link> links = new LinkedHashSet<>();
  private final Map<Producer, Standing> standingsThen = new HashMap<>();

  private LineageWalk(Sql sql, LineageQuery query) {
    this.query = query;
    this.edges = new Edges(sql);
    this.productions = new Productions(sql);
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
    this.conditions = new Conditions(sql, query.at());
  }

  public static LineageGraph from(Dataset root, LineageQuery query, Sql sql) {
    return new LineageWalk(sql, query).walk(root);
  }

  private LineageGraph walk(Dataset root) {
    visits.put(root.id(), new Visit(root, 0));
    List<Front> fronts =
        query.direction().ways().stream().map(way -> new Front(way, root)).toList();
    // Both ways advance in step, so that the limit cuts the far nodes and not one side.
    for (int hop = 1; hop <= query.depth(); hop++) {
      for (Front front : fronts) {
        front.advance(hop);
      }
    }
    fronts.forEach(Front::countWhatLiesBeyond);
    return new LineageGraph(
        visits.values().stream().map(this::node).toList(),
        List.copyOf(links),
        !omitted.isEmpty(),
        hidden.size());
  }

  /** The datasets last reached in one direction. */
  private final class Front {
    private final Direction direction;
    private final Set<DatasetId> reached = new HashSet<>();
    private List<Dataset> rim;

    Front(Direction direction, Dataset root) {
      this.direction = direction;
      this.rim = List.of(root);
      reached.add(root.id());
    }

    void countWhatLiesBeyond() {
      rim.forEach(
          last ->
              beyondDepth.merge(last.id(), neighbours(last.id(), direction).size(), Integer::sum));
    }

    void advance(int hop) {
      List<Dataset> next = new ArrayList<>();
      for (Dataset near : rim) {
        neighbours(near.id(), direction)
            .forEach(
                (id, jobEdges) -> {
                  if (!visits.containsKey(id) && isFullAt(near)) {
                    omitted.merge(near.id(), 1, Integer::sum);
                    return;
                  }
                  // Only now, since a hub has many more neighbours than are shown.
                  Map<Edge, Condition> judged = Maps.toMap(jobEdges, conditions::of);
                  if (!query.past()
                      && judged.values().stream().noneMatch(found -> found.state().holds())) {
                    hidden.add(ImmutableSet.of(near.id(), id));
                    hiddenAt.add(near.id());
                    return;
                  }
                  int depth = direction == Direction.UP ? -hop : hop;
                  Dataset far =
                      visits
                          .computeIfAbsent(id, none -> new Visit(datasets.get(id), depth))
                          .dataset();
                  links.add(
                      direction == Direction.UP
                          ? link(far, near, judged)
                          : link(near, far, judged));
                  if (reached.add(id)) {
                    next.add(far);
                  }
                });
      }
      rim = next;
    }
  }

  private boolean isFullAt(Dataset near) {
    return visits.size() >= query.maxNodes()
        || (hidden.size() >= Math.max(MAX_HIDDEN, query.maxNodes())
            && hiddenAt.count(near.id()) >= MAX_HIDDEN_AT_ONE);
  }

  /** The most recently used first, so that the limit cuts off the others. */
  private Map<DatasetId, List<Edge>> neighbours(DatasetId dataset, Direction direction) {
    boolean needsHistory = query.past() || query.asOf() != null;
    return (needsHistory ? edges.ever(dataset, direction) : edges.open(dataset, direction))
        .stream()
            .flatMap(edge -> asAsked(edge).stream())
            .filter(edge -> query.past() || edge.state().holds())
            .sorted(
                Comparator.comparingLong(Edge::lastSeen)
                    .reversed()
                    .thenComparing(edge -> edge.farEnd(direction)))
            .collect(
                groupingBy(
                    edge -> edge.farEnd(direction), LinkedHashMap::new, Collectors.toList()));
  }

  /** The edge as it stood at the time asked about, if it existed by then. */
  private Optional<Edge> asAsked(Edge edge) {
    long at = query.at();

    return (query.asOf() == null ? Optional.of(edge) : asOf(edge, at))
        .map(then -> edge.isDroppedBy(at) ? then.endedByDropAt(edge.droppedAt()) : then);
  }

  private Optional<Edge> asOf(Edge edge, long at) {
    Standing standing =
        standingsThen.computeIfAbsent(
            edge.producer(), producer -> productions.standing(producer, at));
    return productions.edge(edge.producer(), edge.source(), standing, at);
  }

  private static LineageGraph.Link link(Dataset from, Dataset to, Map<Edge, Condition> judged) {
    EdgeState state =
        Collections.min(judged.values(), Comparator.comparing(Condition::state)).state();
    List<Edge> inState =
        List.copyOf(Maps.filterValues(judged, found -> found.state() == state).keySet());
    List<Edge> observed =
        inState.stream().filter(edge -> !edge.producer().job().declared()).toList();
    List<Edge> dated = observed.isEmpty() ? inState : observed;
    Edge first = Collections.min(dated, Comparator.comparingLong(Edge::firstSeen));
    Edge last =
        Collections.max(
            dated, Comparator.comparingLong(Edge::lastSeen).thenComparing(Edge::lastRunId));
    return new LineageGraph.Link(
        from.urn(),
        to.urn(),
        from.id(),
        to.id(),
        state,
        requireNonNull(judged.get(last)).note(),
        Instant.ofEpochMilli(first.firstSeen()),
        Instant.ofEpochMilli(last.lastSeen()),
        Strings.emptyToNull(last.lastRunId()),
        inState.stream()
            .map(edge -> new Job(edge.producer().job().kind(), edge.producer().job().name(), ""))
            .distinct()
            .sorted(Comparator.comparing(Job::kind).thenComparing(Job::name))
            .toList());
  }

  private LineageGraph.Node node(Visit visit) {
    Dataset dataset = visit.dataset();
    return new LineageGraph.Node(
        dataset.id(),
        dataset.urn(),
        dataset.incarnation(),
        dataset.urn().name(),
        definitions.typeOf(dataset),
        dataset.dropped(),
        visit.depth(),
        omitted.getOrDefault(dataset.id(), 0),
        beyondDepth.getOrDefault(dataset.id(), 0));
  }
}
