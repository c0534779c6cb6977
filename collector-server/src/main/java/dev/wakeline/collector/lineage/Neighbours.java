package dev.wakeline.collector.lineage;

import com.google.common.collect.Maps;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What lies one hop from a dataset, at the time that a query asks about. Finding and counting are
 * cheap. To judge whether a job is stale, one-off or removed is not, so only what is shown is
 * judged.
 */
final class Neighbours {
  /**
   * To count for a past time is to look into the runs, which is too slow for every hub in sight.
   */
  private static final int MAX_COUNTED_IN_THE_PAST = 100;

  private final LineageQuery query;
  private final FarEnds farEnds;
  private final Edges edges;
  private final Productions productions;
  private final Conditions conditions;
  private final Map<Producer, Standing> standingsThen = new HashMap<>();

  Neighbours(Sql sql, LineageQuery query) {
    this.query = query;
    this.farEnds = new FarEnds(sql, query.past());
    this.edges = new Edges(sql);
    this.productions = new Productions(sql);
    this.conditions = new Conditions(sql, query.at());
  }

  /** The most recently used first, so that a cap cuts the others. */
  List<DatasetId> of(DatasetId near, Direction way) {
    if (query.asOf() == null) {
      return farEnds.now(near, way);
    }
    return farEnds.at(query.at(), near, way).stream()
        .filter(far -> far.plain() || !admitted(between(near, way, far.id())).isEmpty())
        .map(FarEnds.Candidate::id)
        .toList();
  }

  int count(DatasetId near, Direction way) {
    return query.asOf() == null ? farEnds.countNow(near, way) : of(near, way).size();
  }

  boolean isQuickToCount(DatasetId near, Direction way) {
    return query.asOf() == null || !farEnds.everMoreThan(MAX_COUNTED_IN_THE_PAST, near, way);
  }

  /** {@code far} is one of those that {@link #of} gives. */
  Verdict judge(DatasetId near, Direction way, DatasetId far) {
    List<Edge> all = between(near, way, far);
    List<Edge> admitted = admitted(all);
    // At a past time, a job's last statement may turn out to be a repair or a backfill.
    return new Verdict(Maps.toMap(admitted.isEmpty() ? all : admitted, conditions::of));
  }

  private List<Edge> admitted(List<Edge> all) {
    return all.stream().filter(edge -> query.admits(edge.state())).toList();
  }

  private List<Edge> between(DatasetId near, Direction way, DatasetId far) {
    DatasetId source = way == Direction.UP ? far : near;
    DatasetId target = way == Direction.UP ? near : far;
    boolean needsHistory = query.past() || query.asOf() != null;
    return (needsHistory ? edges.everBetween(source, target) : edges.openBetween(source, target))
        .stream().flatMap(edge -> asAsked(edge).stream()).toList();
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
