package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.search.Search;
import dev.wakeline.collector.search.SearchQuery;
import dev.wakeline.collector.search.Shortcut;
import dev.wakeline.collector.search.Shortcuts;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The datasets that match some words. With no words it lists them all, beside the latest runs. */
record SearchPage(
    Status status,
    String words,
    boolean includesDropped,
    List<Search.Hit> hits,
    @Nullable Shortcut shortcut,
    Pager pager,
    List<ShownRun> recentRuns) {
  private static final int RECENT_RUNS = 12;

  static SearchPage read(Parameters parameters, Sql sql, Clock clock) {
    SearchQuery query = SearchQuery.from(parameters);
    Paging paging = Paging.from(parameters);
    Page<Search.Hit> hits = new Search(sql).find(query, paging);
    String words = parameters.optional("q").orElse("");
    return new SearchPage(
        Status.read(sql),
        words,
        query.includeDropped(),
        hits.items(),
        new Shortcuts(sql, clock).find(parameters).orElse(null),
        Pager.of(Href.keeping("/", parameters, "q", "dropped", "limit"), "cursor", paging, hits),
        words.isEmpty()
            ? new Runs(sql, clock)
                .all(Optional.empty(), Paging.first(RECENT_RUNS))
                .map(ShownRun::new)
                .items()
            : List.of());
  }

  static Href href(Shortcut shortcut) {
    return switch (shortcut.kind()) {
      case RUN -> Href.run(shortcut.id());
      case APPLICATION -> ApplicationPage.href(shortcut.id());
      case EXECUTION -> Href.to(ApplicationsPage.PATH).with("execution", shortcut.id());
      case FLOW_RUN -> Href.to("/execution").with("id", shortcut.id());
      case FLOW -> Href.to("/flow").with("name", shortcut.id());
      case JOB -> Href.job(shortcut.id());
      case DATASET -> Href.dataset(Urn.stored(shortcut.id()));
    };
  }

  boolean catalogIsEmpty() {
    return words.isEmpty() && hits.isEmpty() && recentRuns.isEmpty();
  }

  boolean spansClusters() {
    return hits.stream()
            .map(Search.Hit::urn)
            .filter(Urn::isTable)
            .map(Urn::authority)
            .distinct()
            .count()
        > 1;
  }

  Href withDroppedToggled() {
    return Href.to("/")
        .with("q", words.isEmpty() ? null : words)
        .with("dropped", includesDropped ? null : true);
  }
}
