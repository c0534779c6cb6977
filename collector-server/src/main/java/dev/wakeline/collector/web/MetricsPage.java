package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.metrics.MetricSummary;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;

/** The metrics of one subject or, where {@code subject} is empty, of all. */
record MetricsPage(
    Status status,
    String subject,
    List<Metrics.Subject> subjects,
    int total,
    List<MetricSummary> metrics,
    Pager pager) {
  static final String PATH = "/metrics";

  static MetricsPage read(Parameters parameters, Sql sql) {
    Metrics all = new Metrics(sql);
    Optional<String> subject = parameters.optional("subject");
    Paging paging = Paging.from(parameters);
    Page<MetricSummary> metrics = all.list(subject, paging);
    return new MetricsPage(
        Status.read(sql),
        subject.orElse(""),
        all.subjects(),
        all.count(),
        metrics.items(),
        Pager.of(Href.keeping(PATH, parameters, "subject", "limit"), "cursor", paging, metrics));
  }

  static Href href(String subject) {
    return Href.to(PATH).with("subject", subject);
  }
}
