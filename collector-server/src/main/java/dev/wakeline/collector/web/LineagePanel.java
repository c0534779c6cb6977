package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.Exploration;
import dev.wakeline.collector.lineage.LineageGraph;
import dev.wakeline.collector.lineage.Side;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The graph around a dataset, or a part that a script adds to one.
 *
 * @param edges those of the drawing, for a browser that runs no scripts
 */
record LineagePanel(
    WalkControls controls,
    Drawing drawing,
    List<LineageGraph.Link> edges,
    Map<DatasetId, Dataset> datasets,
    @Nullable ColumnPanel trace) {

  /** All that the address asks for. */
  static LineagePanel read(WalkControls controls, Sql sql, Clock clock) {
    Draft draft = new Draft(controls, sql);
    // What is collapsed comes too, so that it opens again at its full depth.
    draft.graph.walkFrom(controls.root(), Set.of());
    return draft.finish(controls.opened(), ColumnPanel.read(controls, sql), clock);
  }

  static LineagePanel readHop(WalkControls controls, Sql sql, Clock clock) {
    Side side = controls.asked().required("side", Side::parse);
    return new Draft(controls, sql).finish(List.of(side), null, clock);
  }

  static LineagePanel readTrace(WalkControls controls, Sql sql, Clock clock) {
    return new Draft(controls, sql).finish(List.of(), ColumnPanel.read(controls, sql), clock);
  }

  Href hrefOf(DatasetId id) {
    Dataset dataset = requireNonNull(datasets.get(id));
    return controls.href(dataset.urn(), dataset.incarnation(), dataset.dropped());
  }

  boolean isFullPage() {
    return controls.path().equals(LineagePages.PATH);
  }

  private static final class Draft {
    private final WalkControls controls;
    private final Sql sql;
    private final Exploration graph;

    Draft(WalkControls controls, Sql sql) {
      this.controls = controls;
      this.sql = sql;
      this.graph = new Exploration(controls.query(), controls.fanOut(), sql);
    }

    LineagePanel finish(List<Side> opened, @Nullable ColumnPanel trace, Clock clock) {
      List<Exploration.Hop> withinDepth = graph.hops();
      opened.forEach(graph::open);
      if (trace != null) {
        trace.trace().nodes().stream()
            .limit(Drawing.MAX_CARDS)
            .forEach(node -> graph.include(node.dataset()));
      }
      CostOverlay costs =
          controls.asked().flag("cost")
              ? CostOverlay.read(controls.query().asOf(), sql, clock)
              : null;
      Drawing drawing =
          new Drawing(
              controls.root().id(),
              graph.datasets().stream().map(dataset -> card(dataset, costs)).toList(),
              graph.hops().stream().map(hop -> drawn(hop, !withinDepth.contains(hop))).toList(),
              trace == null ? null : Arrows.of(trace),
              graph.cut(),
              costs == null ? null : costs.label());
      return new LineagePanel(
          controls, drawing, graph.links(), Maps.uniqueIndex(graph.datasets(), Dataset::id), trace);
    }

    private static Drawing.Hop drawn(Exploration.Hop hop, boolean byHand) {
      Side side = hop.side();
      return new Drawing.Hop(
          side,
          side.way(),
          side.near(),
          byHand,
          hop.hidden(),
          hop.links().stream().map(Arrows::of).toList());
    }

    private Drawing.Card card(Dataset dataset, @Nullable CostOverlay costs) {
      Urn urn = dataset.urn();
      boolean atHome = urn.isTable() && controls.name(urn).equals(urn.name());
      return new Drawing.Card(
          dataset.id(),
          shortName(urn),
          urn.toString(),
          urn.platform(),
          atHome ? urn.scheme() : (urn.scheme() + " " + urn.authority()).strip(),
          new Definitions(sql).typeOf(dataset).endsWith("view"),
          dataset.dropped(),
          graph.total(new Side(Direction.UP, dataset.id())),
          graph.total(new Side(Direction.DOWN, dataset.id())),
          costs == null ? null : costs.of(dataset.id()));
    }

    /** A card has room for the last two parts of a path. */
    private static String shortName(Urn urn) {
      String name = urn.name();
      int tail = name.lastIndexOf('/', name.lastIndexOf('/') - 1);
      return urn.isPath() && tail > 0 ? "…" + name.substring(tail) : name;
    }
  }
}
