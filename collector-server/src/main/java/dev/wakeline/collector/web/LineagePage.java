package dev.wakeline.collector.web;

import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dataset's lineage at full size.
 *
 * @param graph null in the list view
 * @param trace in the list view it takes the place of the lists; the graph holds its own
 */
record LineagePage(
    Status status,
    WalkControls controls,
    @Nullable LineagePanel graph,
    List<LineageList> lists,
    @Nullable ColumnPanel trace) {

  private enum View {
    GRAPH,
    LIST
  }

  static LineagePage read(WalkControls controls, Sql sql, Clock clock) {
    Status status = Status.read(sql);
    if (controls.asked().choice("view", View.GRAPH) == View.GRAPH) {
      return new LineagePage(
          status, controls, LineagePanel.read(controls, sql, clock), List.of(), null);
    }
    ColumnPanel trace = ColumnPanel.read(controls, sql);
    List<LineageList> lists =
        trace != null
            ? List.of()
            : controls.query().direction().ways().stream()
                .map(way -> LineageList.read(controls, way, sql))
                .toList();
    return new LineagePage(status, controls, null, lists, trace);
  }
}
