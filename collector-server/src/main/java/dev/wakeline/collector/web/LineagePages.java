package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.labels.LabelMarks;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.lineage.Exploration;
import dev.wakeline.collector.lineage.LineageCsv;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.Set;

/** The routes of the lineage page, and of the parts that its scripts ask for. */
final class LineagePages {
  static final String PATH = "/lineage";
  static final String NEIGHBOURS = PATH + "/neighbours";
  static final String EXPORT = PATH + "/export";

  private interface Reader {
    Object read(WalkControls controls, Sql sql, Clock clock);
  }

  private LineagePages() {}

  static void register(Pages pages) {
    get(pages, PATH, "lineagePage", LineagePage::read);
    get(pages, PATH + "/drawing", "drawing", LineagePanel::read);
    get(pages, PATH + "/hop", "drawing", LineagePanel::readHop);
    get(pages, PATH + "/trace", "drawing", LineagePanel::readTrace);
    get(pages, PATH + "/details", "nodeDetails", NodeDetails::read);
    get(pages, NEIGHBOURS, "neighbours", (asked, sql, clock) -> LineageList.readSide(asked, sql));
    pages.routes().get(EXPORT, context -> export(context, pages));
  }

  private static void get(Pages pages, String path, String template, Reader reader) {
    pages.get(path, template, (asked, sql, clock) -> reader.read(controls(asked, sql), sql, clock));
  }

  private static WalkControls controls(Parameters asked, Sql sql) {
    return new WalkControls(PATH, DatasetQuery.from(asked, "urn").get(sql), asked);
  }

  private static void export(Context context, Pages pages) {
    pages
        .database()
        .read(sql -> csvOf(controls(new Parameters(context), sql), sql))
        .send(context, LineageCsv.FILE_NAME);
  }

  /** What the graph shows, with all that its counts stand for. */
  private static Csv csvOf(WalkControls controls, Sql sql) {
    String column = controls.column();
    int all = LineageQuery.MAX_NODES;
    if (column != null) {
      LineageQuery query = controls.traceQuery().withMaxNodes(all);
      ColumnTrace trace = ColumnWalk.from(controls.dataset("of", sql), column, query, sql);
      return LineageCsv.of(trace.markedBy(LabelMarks.on(trace.datasets(), sql)));
    }
    Exploration graph = new Exploration(controls.query().withMaxNodes(all), Integer.MAX_VALUE, sql);
    graph.walkFrom(controls.root(), Set.copyOf(controls.collapsed()));
    controls.opened().forEach(graph::open);
    return LineageCsv.of(graph.links(), graph.cut(), LabelMarks::on, sql);
  }
}
