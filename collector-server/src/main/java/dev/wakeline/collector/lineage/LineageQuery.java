package dev.wakeline.collector.lineage;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far to walk, and along which edges.
 *
 * @param maxNodes the walk stops adding datasets at this many
 * @param asOf the time whose edges are wanted; null for now
 * @param past whether ended and attempted edges count too
 */
public record LineageQuery(
    Direction direction, int depth, int maxNodes, @Nullable Instant asOf, boolean past) {
  private static final int DEFAULT_DEPTH = 3;
  private static final int MAX_DEPTH = 100;
  private static final int DEFAULT_NODES = 500;
  private static final int MAX_NODES = 10_000;

  public static LineageQuery from(Parameters parameters) {
    if (parameters.optional("column").isPresent()) {
      throw Problem.badRequest("column: this collector has lineage between tables only.");
    }
    return new LineageQuery(
        parameters.choice("direction", Direction.BOTH),
        parameters.number("depth", DEFAULT_DEPTH, MAX_DEPTH),
        parameters.number("limit", DEFAULT_NODES, MAX_NODES),
        parameters.instant("asOf").orElse(null),
        parameters.flag("past"));
  }
}
