package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.LineageGraph;
import dev.wakeline.collector.lineage.LineageWalk;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The lineage around a dataset, as a list of edges and as the data of a drawing. */
record LineagePanel(
    WalkControls controls, LineageGraph graph, Map<DatasetId, LineageGraph.Node> nodes) {

  static LineagePanel read(WalkControls controls, Sql sql) {
    LineageGraph graph = LineageWalk.from(controls.root(), controls.query(), sql);
    return new LineagePanel(
        controls, graph, Maps.uniqueIndex(graph.nodes(), LineageGraph.Node::id));
  }

  LineageGraph.Node node(DatasetId id) {
    return requireNonNull(nodes.get(id));
  }

  Href href(LineageGraph.Node node) {
    return controls.href(node.urn(), node.incarnation(), node.dropped());
  }

  /** The dataset's own edges first, then the others as data flows. */
  List<LineageGraph.Link> edges() {
    DatasetId root = controls.root().id();
    return graph.edges().stream()
        .sorted(
            Comparator.comparing(
                    (LineageGraph.Link edge) ->
                        !edge.fromId().equals(root) && !edge.toId().equals(root))
                .thenComparingInt(edge -> node(edge.fromId()).depth())
                .thenComparing(LineageGraph.Link::from)
                .thenComparing(LineageGraph.Link::to))
        .toList();
  }

  /** One of each label. */
  static List<Job> makers(LineageGraph.Link edge) {
    Set<String> labels = new HashSet<>();
    return edge.jobs().stream().filter(job -> labels.add(job.label())).toList();
  }

  long omittedEdges() {
    return graph.nodes().stream().mapToLong(LineageGraph.Node::omitted).sum();
  }

  Optional<Integer> higherLimit() {
    return controls.limitFor(nodes.size() + omittedEdges());
  }

  Drawing drawing() {
    return new Drawing(
        graph.nodes().stream().map(this::box).toList(),
        edges().stream()
            .map(
                edge ->
                    new Drawing.Arrow(
                        edge.fromId().toString(),
                        edge.toId().toString(),
                        edge.state(),
                        edge.declared()))
            .toList());
  }

  private Drawing.Box box(LineageGraph.Node node) {
    List<String> notes = new ArrayList<>();
    if (node.type().endsWith("view")) {
      notes.add(node.type());
    }
    if (node.dropped()) {
      notes.add("dropped");
    }
    int more = node.omitted() + node.beyondDepth();
    if (more > 0) {
      notes.add(Words.count(more, "more edge"));
    }
    return new Drawing.Box(
        node.id().toString(),
        controls.name(node.urn()),
        String.join(", ", notes),
        node.urn().toString(),
        href(node).toString(),
        node.dropped());
  }
}
