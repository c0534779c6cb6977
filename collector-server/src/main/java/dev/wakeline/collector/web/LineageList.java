package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.lineage.Relatives;
import dev.wakeline.collector.lineage.Side;
import dev.wakeline.collector.store.Sql;

/** The datasets on one side of another, filtered and in pages. */
record LineageList(
    WalkControls controls, Dataset near, String filter, Relatives relatives, Pager pager) {
  private static final int ROWS = 50;

  /** For the list view, where each way has its own cursor. */
  static LineageList read(WalkControls controls, Direction way, Sql sql) {
    Href self = controls.stateAt(LineagePages.PATH).with("view", "list");
    return read(controls, controls.root(), way, controls.query(), self, sql);
  }

  /** For the side panel, which lists what a hub's count stands for. */
  static LineageList readSide(WalkControls controls, Sql sql) {
    Side side = controls.asked().required("side", Side::parse);
    LineageQuery asked = controls.query();
    return read(
        controls,
        WalkControls.existing(side.near(), sql),
        side.way(),
        new LineageQuery(side.way(), 1, asked.maxNodes(), asked.asOf(), asked.past()),
        controls.stateAt(LineagePages.NEIGHBOURS).with("side", side),
        sql);
  }

  private static LineageList read(
      WalkControls controls, Dataset near, Direction way, LineageQuery query, Href self, Sql sql) {
    String filter = controls.asked().optional("filter").orElse("");
    String cursor = way.lowerCase() + "Cursor";
    Paging paging = new Paging(ROWS, controls.asked().optional(cursor).orElse(null));
    Relatives relatives = Relatives.of(near, way, query, filter, paging, sql);
    Href filtered = self.with("filter", filter.isEmpty() ? null : filter);
    return new LineageList(
        controls, near, filter, relatives, Pager.of(filtered, cursor, paging, relatives.page()));
  }

  boolean upstream() {
    return relatives.direction() == Direction.UP;
  }

  /** Such as "5,000 datasets", or "12 of 5,000 datasets". */
  String count() {
    String all = Words.count(relatives.total(), "dataset");
    String total = relatives.truncated() ? Say.text("at least {0}", all) : all;
    return filter.isEmpty()
        ? total
        : Say.text("{0} matching, of {1}", Words.number(relatives.matching()), total);
  }

  Side sideTo(Relatives.Relative relative) {
    return new Side(relatives.direction(), near.id(), relative.id());
  }

  /** The list view of another dataset, to go on from there. */
  Href hrefOf(Relatives.Relative relative) {
    return controls
        .href(relative.urn(), relative.incarnation(), relative.dropped())
        .with("view", "list");
  }
}
