package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.search.Search;
import dev.wakeline.collector.search.SearchQuery;
import dev.wakeline.collector.search.Shortcut;
import dev.wakeline.collector.search.Shortcuts;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options that drop down from the search box. It is a part of a page, which search.js asks for.
 */
record Suggestions(String typed, @Nullable Shortcut shortcut, List<ShownHit> hits) {
  static final String PATH = "/search/suggestions";

  private static final int DATASETS = 6;
  private static final int MAX_OPTIONS = 10;

  static Suggestions read(Parameters parameters, Sql sql, Clock clock) {
    SearchQuery query = SearchQuery.from(parameters);
    Search.Found found = new Search(sql, clock).find(query, Paging.first(DATASETS));
    return new Suggestions(
        parameters.optional("q").orElse(""),
        new Shortcuts(sql, clock).find(parameters).orElse(null),
        ShownHit.allOf(found, query.words()).stream().limit(MAX_OPTIONS).toList());
  }

  Href results() {
    return Href.to("/").with("q", typed);
  }
}
