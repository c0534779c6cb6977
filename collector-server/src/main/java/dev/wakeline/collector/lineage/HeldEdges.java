package dev.wakeline.collector.lineage;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The edges that held in a time: those used in it, and those that were current at its end. */
public final class HeldEdges {
  private final Edges edges;
  private final Productions productions;
  private final long since;
  private final long end;
  private final Conditions conditions;
  private final Map<Producer, Standing> standings = new HashMap<>();

  public HeldEdges(Sql sql, Range<Long> time) {
    this.edges = new Edges(sql);
    this.productions = new Productions(sql);
    this.since = time.lowerEndpoint();
    this.end = time.upperEndpoint() - 1;
    this.conditions = new Conditions(sql, end);
  }

  /** A dataset is no neighbour of its own. */
  public List<DatasetId> neighbours(DatasetId dataset, Direction direction) {
    return edges.ever(dataset, direction).stream()
        .filter(edge -> !edge.source().equals(edge.target()) && held(edge))
        .map(edge -> edge.farEnd(direction))
        .distinct()
        .sorted()
        .toList();
  }

  /** Whether someone declared that it was made by something which nothing observes. */
  public boolean anyDeclaredInto(DatasetId dataset) {
    return !productions.declaredInto(dataset).isEmpty()
        && edges.ever(dataset, Direction.UP).stream()
            .anyMatch(edge -> edge.producer().job().declared() && held(edge));
  }

  private boolean heldOn(Edge edge) {
    return edge.lastSeen() >= since
        || conditions.of(edge.producer(), edge.lastSeen()).state().holds();
  }

  private boolean held(Edge edge) {
    if (edge.firstSeen() > end || (edge.droppedAt() != null && edge.droppedAt() < since)) {
      return false;
    }
    if (edge.state() == EdgeState.CURRENT && edge.lastSeen() <= end) {
      return heldOn(edge);
    }
    // A declaration is not seen again while it holds.
    if (edge.producer().job().declared()
        && productions.standing(edge.producer(), since).current().contains(edge.source())) {
      return true;
    }
    Standing standing =
        standings.computeIfAbsent(edge.producer(), producer -> productions.standing(producer, end));
    return productions
        .edge(edge.producer(), edge.source(), standing, end)
        .filter(
            then ->
                (then.state().holds() && heldOn(then))
                    || (then.state() == EdgeState.ENDED && then.lastSeen() >= since))
        .isPresent();
  }
}
