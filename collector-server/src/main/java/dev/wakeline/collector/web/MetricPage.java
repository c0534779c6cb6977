package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.AffectedMetric;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.metrics.Metric;
import dev.wakeline.collector.metrics.MetricRoutes;
import dev.wakeline.collector.metrics.MetricView;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.metrics.Revision;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One metric, with its latest edits. */
record MetricPage(
    Status status, MetricView metric, Map<Job, ScheduledJob> places, Page<Revision> edits) {
  static final String PATH = "/metric";
  private static final int EDITS_SHOWN = 4;

  static MetricPage read(Parameters parameters, Sql sql, Clock clock) {
    Metric metric = MetricRoutes.metricIn(parameters, sql);
    MetricView view = MetricView.of(metric, sql, clock);
    return new MetricPage(
        Status.read(sql),
        view,
        placesIn(view, sql),
        new Metrics(sql).history(metric, Paging.first(EDITS_SHOWN)));
  }

  private static Map<Job, ScheduledJob> placesIn(MetricView metric, Sql sql) {
    ScheduledJobs scheduled = new ScheduledJobs(sql);
    Map<Job, ScheduledJob> places = new HashMap<>();
    metric.columns().stream()
        .flatMap(column -> column.builds().stream())
        .map(build -> build.evidence().job())
        .filter(job -> job.kind() == Job.Kind.NAMED)
        .forEach(job -> scheduled.find(job.name()).ifPresent(place -> places.put(job, place)));
    return places;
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
