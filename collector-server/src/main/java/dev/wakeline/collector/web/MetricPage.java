package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.AffectedMetric;
import dev.wakeline.collector.metrics.Metric;
import dev.wakeline.collector.metrics.MetricRoutes;
import dev.wakeline.collector.metrics.MetricView;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.metrics.Revision;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;

/** One metric, with its latest edits. */
record MetricPage(Status status, MetricView metric, Page<Revision> edits) {
  static final String PATH = "/metric";
  private static final int EDITS_SHOWN = 4;

  static MetricPage read(Parameters parameters, Sql sql, Clock clock) {
    Metric metric = MetricRoutes.metricIn(parameters, sql);
    return new MetricPage(
        Status.read(sql),
        MetricView.of(metric, sql, clock),
        new Metrics(sql).history(metric, Paging.first(EDITS_SHOWN)));
  }

  static Href href(String name) {
    return Href.to(PATH).with("name", name);
  }

  static List<String> namesOf(List<AffectedMetric> metrics) {
    return metrics.stream().map(AffectedMetric::name).distinct().toList();
  }

  static String label(Urn table, String column) {
    return table.label() + "." + column;
  }

  static Href column(Urn table, String column) {
    return Href.dataset(table).with("column", column);
  }

  static Href trace(Urn table, String column) {
    return Href.to("/lineage").with("urn", table).with("column", column).with("direction", "up");
  }
}
