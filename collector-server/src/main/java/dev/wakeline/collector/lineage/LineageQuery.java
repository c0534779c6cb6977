package dev.wakeline.collector.lineage;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far to walk, and along which edges.
 *
 * @param maxNodes the walk stops adding datasets, or columns, at this many
 * @param asOf the time whose edges are wanted; null for now
 * @param past whether edges that do not hold count too; for a column, dropped datasets and jobs
 *     that are stale, one-off or removed
 */
public record LineageQuery(
    Direction direction, int depth, int maxNodes, @Nullable Instant asOf, boolean past) {
  private static final int DEFAULT_DEPTH = 3;
  private static final int MAX_DEPTH = 100;
  private static final int DEFAULT_NODES = 500;
  public static final int MAX_NODES = 10_000;

  public static LineageQuery from(Parameters parameters) {
    return from(parameters, DEFAULT_DEPTH, DEFAULT_NODES);
  }

  public static LineageQuery from(Parameters parameters, int defaultDepth, int defaultNodes) {
    return new LineageQuery(
        parameters.choice("direction", Direction.BOTH),
        parameters.number("depth", defaultDepth, MAX_DEPTH),
        parameters.number("limit", defaultNodes, MAX_NODES),
        parameters.instant("asOf").orElse(null),
        parameters.flag("past"));
  }

  public LineageQuery withDepth(int hops) {
    return new LineageQuery(direction, hops, maxNodes, asOf, past);
  }

  public LineageQuery withMaxNodes(int nodes) {
    return new LineageQuery(direction, depth, nodes, asOf, past);
  }

  boolean admits(EdgeState state) {
    return past || state.holds();
  }

  long at() {
    return asOf == null ? Times.FOREVER : asOf.toEpochMilli();
  }
}
