package dev.wakeline.collector.web;

import dev.wakeline.collector.lineage.EdgeState;
import dev.wakeline.collector.store.Json;
import java.util.List;

/** What lineage.js draws. The first node is the page's own. */
record Drawing(List<Box> nodes, List<Arrow> edges) {
  /** More than these cannot be read in a drawing, and take seconds to lay out. */
  static final int MAX_NODES = 200;

  private static final int MAX_EDGES = 600;

  /** {@code note} is a second line. */
  record Box(String id, String name, String note, String urn, String href, boolean dropped) {}

  record Arrow(String source, String target, EdgeState state, boolean declared) {}

  boolean fits() {
    return nodes.size() <= MAX_NODES && edges.size() <= MAX_EDGES;
  }

  /** Those that its key must explain. */
  List<EdgeState> states() {
    List<EdgeState> drawn = edges.stream().map(Arrow::state).distinct().sorted().toList();
    return drawn.equals(List.of(EdgeState.CURRENT)) ? List.of() : drawn;
  }

  String json() {
    return Json.write(this);
  }
}
