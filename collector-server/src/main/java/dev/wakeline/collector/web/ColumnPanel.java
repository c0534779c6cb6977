package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.EdgeState;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The trace of one column: a drawing, and each hop with its expression. */
record ColumnPanel(WalkControls controls, ColumnTrace trace, Map<String, ColumnTrace.Node> nodes) {
  private static final int MAX_SOURCES_SHOWN = 12;

  /** One row: a hop with the column that it makes. */
  record Step(ColumnTrace.Node column, ColumnTrace.Hop hop, List<ColumnTrace.Restriction> clauses) {
    List<RunView.ColumnSource> shownSources() {
      return hop.sources().subList(0, Math.min(hop.sources().size(), MAX_SOURCES_SHOWN));
    }
  }

  static ColumnPanel read(WalkControls controls, String column, Sql sql) {
    ColumnTrace trace = ColumnWalk.from(controls.root(), column, controls.query(), sql);
    return new ColumnPanel(controls, trace, Maps.uniqueIndex(trace.nodes(), ColumnTrace.Node::id));
  }

  ColumnTrace.Node root() {
    return trace.nodes().get(0);
  }

  ColumnTrace.Node node(String id) {
    return requireNonNull(nodes.get(id));
  }

  Href href(ColumnTrace.Node node) {
    return controls
        .href(node.urn(), node.incarnation(), node.dropped())
        .with("column", node.column());
  }

  Href href(RunView.ColumnSource source) {
    return Href.column(source).withAllOf(controls.chosen());
  }

  boolean goes(Direction direction) {
    Direction asked = controls.query().direction();
    return asked == direction || asked == Direction.BOTH;
  }

  /** The nearest first. A statement's clauses are shown once, at its first hop. */
  List<Step> steps(Direction direction) {
    Map<String, List<ColumnTrace.Restriction>> unshown =
        trace.clauses().stream()
            .collect(
                groupingBy(clause -> clause.urn() + " " + clause.runId(), HashMap::new, toList()));
    List<Step> steps = new ArrayList<>();
    for (ColumnTrace.Hop hop : trace.hops()) {
      if (hop.direction() == direction) {
        ColumnTrace.Node column = node(hop.toId());
        List<ColumnTrace.Restriction> clauses =
            unshown.remove(column.urn() + " " + hop.evidence().runId());
        steps.add(new Step(column, hop, requireNonNullElse(clauses, List.of())));
      }
    }
    return steps;
  }

  List<ColumnTrace.Gap> gaps(Direction direction) {
    return trace.gaps().stream().filter(gap -> gap.direction() == direction).toList();
  }

  boolean endsAtDepth() {
    return trace.nodes().stream().anyMatch(ColumnTrace.Node::beyondDepth);
  }

  Drawing drawing() {
    Set<String> unsure = gaps(Direction.UP).stream().map(ColumnTrace.Gap::nodeId).collect(toSet());
    Set<String> observed =
        trace.hops().stream()
            .filter(hop -> !hop.evidence().job().declared())
            .map(ColumnTrace.Hop::toId)
            .collect(toSet());
    Map<List<Object>, EdgeState> states = new HashMap<>();
    for (ColumnTrace.Hop hop : trace.hops()) {
      hop.sources()
          .forEach(
              source ->
                  states.merge(
                      List.of(source.urn(), source.column(), hop.toId()),
                      hop.evidence().state(),
                      Comparators::min));
    }
    return new Drawing(
        trace.nodes().stream().map(node -> box(node, unsure.contains(node.id()))).toList(),
        trace.edges().stream()
            .map(
                edge ->
                    new Drawing.Arrow(
                        edge.fromId(),
                        edge.toId(),
                        states.getOrDefault(
                            List.of(edge.from(), edge.fromColumn(), edge.toId()),
                            EdgeState.CURRENT),
                        !observed.contains(edge.toId())))
            .toList());
  }

  private Drawing.Box box(ColumnTrace.Node node, boolean unsure) {
    String note =
        node.column()
            + (node.missing() ? " (not in its schema)" : "")
            + (unsure ? " (unknown sources)" : "")
            + (node.beyondDepth() ? " …" : "");
    return new Drawing.Box(
        node.id(),
        controls.name(node.urn()),
        note,
        node.urn().toString(),
        href(node).toString(),
        node.dropped() || node.missing());
  }
}
