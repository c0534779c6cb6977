package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.EdgeState;
import dev.wakeline.collector.lineage.LineageGraph;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.lineage.LineageWalk;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The lineage around a dataset, as a list of edges and as the data of a drawing.
 *
 * @param controls the parameters that shaped it, which links to other datasets carry along
 */
record LineagePanel(
    LineageQuery query,
    LineageGraph graph,
    Map<DatasetId, LineageGraph.Node> nodes,
    Href controls) {
  /** More than these cannot be read in a drawing, and take seconds to lay out. */
  private static final int MAX_NODES_DRAWN = 200;

  private static final int MAX_EDGES_DRAWN = 600;
  private static final int DEFAULT_LIMIT = 40;
  private static final List<Integer> LIMITS =
      List.of(DEFAULT_LIMIT, MAX_NODES_DRAWN, 2_500, 10_000);
  private static final List<Integer> DEPTHS = List.of(1, 2, 3, 5, 10, 100);

  /** What lineage.js draws. The first node is the page's own. */
  record Drawing(List<Box> nodes, List<Arrow> edges) {}

  record Box(DatasetId id, String name, String note, String urn, String href, boolean dropped) {}

  record Arrow(DatasetId source, DatasetId target, EdgeState state) {}

  static LineagePanel read(Dataset root, Parameters parameters, Sql sql) {
    LineageQuery asked = LineageQuery.from(parameters);
    int limit = parameters.optional("limit").isPresent() ? asked.maxNodes() : DEFAULT_LIMIT;
    LineageQuery query =
        new LineageQuery(asked.direction(), asked.depth(), limit, asked.asOf(), asked.past());
    LineageGraph graph = LineageWalk.from(root, query, sql);
    return new LineagePanel(
        query,
        graph,
        Maps.uniqueIndex(graph.nodes(), LineageGraph.Node::id),
        Href.keeping("/dataset", parameters, "direction", "depth", "limit", "asOf", "past"));
  }

  LineageGraph.Node root() {
    return graph.nodes().get(0);
  }

  LineageGraph.Node node(DatasetId id) {
    return requireNonNull(nodes.get(id));
  }

  Href href(LineageGraph.Node node) {
    return Href.dataset(node.urn(), node.incarnation(), node.dropped()).withAllOf(controls);
  }

  /** The dataset's own edges first, then the others as data flows. */
  List<LineageGraph.Link> edges() {
    DatasetId root = root().id();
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

  static String makers(LineageGraph.Link edge) {
    return edge.jobs().stream()
        .map(
            job ->
                switch (job.kind()) {
                  case NAMED -> "job " + job.name();
                  case USER, STATEMENT ->
                      job.name().isEmpty() ? "unknown user" : "by " + job.name();
                  case VIEW -> "view definition";
                })
        .distinct()
        .collect(joining(", "));
  }

  long omittedEdges() {
    return graph.nodes().stream().mapToLong(LineageGraph.Node::omitted).sum();
  }

  Optional<Integer> higherLimit() {
    int wanted = (int) Math.min(nodes.size() + omittedEdges(), LIMITS.get(LIMITS.size() - 1));
    return LIMITS.stream().filter(limit -> limit >= wanted && limit > query.maxNodes()).findFirst();
  }

  List<Integer> depthChoices() {
    return including(query.depth(), DEPTHS);
  }

  List<Integer> limitChoices() {
    return including(query.maxNodes(), LIMITS);
  }

  private static List<Integer> including(int chosen, List<Integer> usual) {
    return Stream.concat(usual.stream(), Stream.of(chosen)).distinct().sorted().toList();
  }

  String asOfDate() {
    Instant asOf = query.asOf();
    return asOf == null ? "" : LocalDate.ofInstant(asOf, ZoneOffset.UTC).toString();
  }

  boolean drawable() {
    return nodes.size() <= MAX_NODES_DRAWN && graph.edges().size() <= MAX_EDGES_DRAWN;
  }

  String drawingJson() {
    return Json.write(
        new Drawing(
            graph.nodes().stream().map(this::box).toList(),
            edges().stream()
                .map(edge -> new Arrow(edge.fromId(), edge.toId(), edge.state()))
                .toList()));
  }

  private Box box(LineageGraph.Node node) {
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
    String note = String.join(", ", notes);
    return new Box(
        node.id(), name(node), note, node.urn().toString(), href(node).toString(), node.dropped());
  }

  /** A table of another cluster goes by its whole URN. */
  String name(LineageGraph.Node node) {
    boolean foreign =
        root().urn().isTable() && !node.urn().authority().equals(root().urn().authority());
    return foreign ? node.urn().toString() : Words.name(node.urn());
  }
}
