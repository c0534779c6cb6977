package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.runs.RunFilter;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.runs.Side;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All runs, those of an application, or those that had a dataset on one side. */
record RunsPage(
    Status status,
    @Nullable Dataset dataset,
    Side side,
    @Nullable String application,
    List<ShownRun> runs,
    Pager pager) {
  static RunsPage read(Parameters parameters, Sql sql, Clock clock) {
    Optional<RunFilter> filter = RunFilter.from(parameters);
    Side side = filter.map(RunFilter::side).orElse(Side.OUTPUT);
    Dataset dataset = filter.map(asked -> asked.dataset().get(sql)).orElse(null);
    Optional<String> application = parameters.optional("application");
    Paging paging = Paging.from(parameters);
    Runs runs = Runs.inBrief(sql, clock);
    Page<RunView> page =
        dataset == null ? runs.all(application, paging) : runs.of(dataset.id(), side, paging);
    Href list =
        Href.keeping("/runs", parameters, "input", "output", "application", "incarnation", "limit");
    return new RunsPage(
        Status.read(sql),
        dataset,
        side,
        application.orElse(null),
        page.map(ShownRun::new).items(),
        Pager.of(list, "cursor", paging, page));
  }

  /** The same dataset's runs on that side. */
  Href hrefOf(Side side) {
    Dataset asked = requireNonNull(dataset);
    return href(asked.urn(), asked.incarnation(), side);
  }

  static Href href(DatasetView dataset, Side side) {
    return href(dataset.urn(), dataset.incarnation(), side);
  }

  private static Href href(Urn urn, int incarnation, Side side) {
    return Href.to("/runs").with(side.parameter(), urn).with("incarnation", incarnation);
  }

  boolean ofReaders() {
    return side == Side.INPUT;
  }
}
