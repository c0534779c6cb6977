package dev.wakeline.collector.lineage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Maps;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What lies one hop from a dataset, at the time that a query asks about. Finding and counting are
 * cheap. To judge whether a job is stale, one-off or removed is not, so only what is shown is
 * judged.
 */
final class Neighbours {
  /** For a past time each edge is worked out from its runs, which is too slow for a hub's count. */
  private static final int MAX_COUNTED_IN_THE_PAST = 100;

  private final LineageQuery query;
  private final Edges edges;
  private final Productions productions;
  private final Conditions conditions;
  private final Map<Producer, Standing> standingsThen = new HashMap<>();

  Neighbours(Sql sql, LineageQuery query) {
    this.query = query;
    this.edges = new Edges(sql);
    this.productions = new Productions(sql);
    this.conditions = new Conditions(sql, query.at());
  }

  /**
   * Each with the edges of its jobs. The most recently used first, so that a cap cuts the others.
   */
  Map<DatasetId, List<Edge>> of(DatasetId dataset, Direction way) {
    boolean needsHistory = query.past() || query.asOf() != null;
    return (needsHistory ? edges.ever(dataset, way) : edges.open(dataset, way))
        .stream()
            .flatMap(edge -> asAsked(edge).stream())
            .filter(edge -> query.admits(edge.state()))
            .sorted(
                Comparator.comparingLong(Edge::lastSeen)
                    .reversed()
                    .thenComparing(edge -> edge.farEnd(way)))
            .collect(groupingBy(edge -> edge.farEnd(way), LinkedHashMap::new, toList()));
  }

  int count(DatasetId dataset, Direction way) {
    if (query.asOf() != null) {
      return of(dataset, way).size();
    }
    return query.past() ? edges.countEver(dataset, way) : edges.countHeld(dataset, way);
  }

  boolean isQuickToCount(DatasetId dataset, Direction way) {
    return query.asOf() == null || edges.countEver(dataset, way) <= MAX_COUNTED_IN_THE_PAST;
  }

  Verdict judge(List<Edge> jobEdges) {
    return new Verdict(Maps.toMap(jobEdges, conditions::of));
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
}
