package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.metrics.Metric;
import dev.wakeline.collector.metrics.MetricRoutes;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.metrics.Revision;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;

/** Every edit of a metric, with each field before and after. */
record MetricHistoryPage(Status status, String name, List<Revision> edits, Pager pager) {
  static final String PATH = "/metric/history";

  static MetricHistoryPage read(Parameters parameters, Sql sql) {
    Metric metric = MetricRoutes.metricIn(parameters, sql);
    Paging paging = Paging.from(parameters);
    Page<Revision> edits = new Metrics(sql).history(metric, paging);
    return new MetricHistoryPage(
        Status.read(sql),
        metric.name(),
        edits.items(),
        Pager.of(Href.keeping(PATH, parameters, "name", "limit"), "cursor", paging, edits));
  }

  static Href href(String name) {
    return Href.to(PATH).with("name", name);
  }

  static String inWords(Revision edit) {
    return switch (edit.action()) {
      case ADDED -> Say.text("Defined");
      case REMOVED -> Say.text("Removed||metric");
      case RESTORED -> Say.text("Brought back");
      case EDITED ->
          edit.changes().isEmpty()
              ? Say.text("Tied to a new table of the same name")
              : Say.text(
                  "Edited: {0}",
                  edit.changes().stream().map(MetricHistoryPage::label).collect(joining(", ")));
    };
  }

  static String label(Revision.Change change) {
    return switch (change.field()) {
      case NAME -> Say.text("Name");
      case OTHER_NAMES -> Say.text("Other names");
      case SUBJECT -> Say.text("Subject");
      case OWNER -> Say.text("Owner");
      case DEFINITION -> Say.text("Definition");
      case SQL -> "SQL";
      case COLUMNS -> Say.text("Columns");
    };
  }
}
