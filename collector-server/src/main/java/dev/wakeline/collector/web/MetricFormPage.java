package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.metrics.Metric;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.metrics.Pins;
import dev.wakeline.collector.metrics.Revision;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The form that defines or edits a metric.
 *
 * @param stored null for a new one
 * @param meanwhile what others have changed since the form was opened
 */
record MetricFormPage(
    Status status,
    @Nullable Metric stored,
    MetricForm form,
    List<Metrics.Subject> subjects,
    @Nullable String refusal,
    List<Revision.Change> meanwhile) {
  static final String PATH = "/metric/edit";
  static final String REMOVE = "/metric/remove";

  /** Reads name or, for a new one, column. */
  static MetricFormPage read(Parameters query, Sql sql) {
    Metrics metrics = new Metrics(sql);
    Optional<Metric> stored = query.optional("name").map(metrics::get);
    return new MetricFormPage(
        Status.read(sql),
        stored.orElse(null),
        stored
            .map(metric -> MetricForm.of(metric, new Pins(sql)))
            .orElseGet(() -> MetricForm.blankWith(query.optional("column").orElse(""))),
        metrics.subjects(),
        null,
        List.of());
  }

  /** With what was typed, laid over any edit that came between, so that saving again loses none. */
  MetricFormPage refused(String why, MetricForm typed, @Nullable Integer begunFrom, Sql sql) {
    Metric latest = stored;
    if (latest == null || begunFrom == null || begunFrom == latest.version()) {
      return new MetricFormPage(status, stored, typed, subjects, why, List.of());
    }
    Optional<Metric> start = new Metrics(sql).version(latest.id(), begunFrom);
    return new MetricFormPage(
        status,
        latest,
        start.map(old -> typed.mergedWith(MetricForm.of(old, new Pins(sql)), form)).orElse(typed),
        subjects,
        why,
        Revision.between(start, latest).changes());
  }

  static Href href(String name) {
    return Href.to(PATH).with("name", name);
  }

  Href action() {
    return stored == null ? Href.to(PATH) : href(stored.name());
  }
}
