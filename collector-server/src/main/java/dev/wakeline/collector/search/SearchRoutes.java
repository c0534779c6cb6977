package dev.wakeline.collector.search;

import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The API's routes for searching and browsing. */
public final class SearchRoutes {
  private static final int MAX_TAGS = 500;

  private record Answer(
      List<Hit> items,
      List<OtherHit> others,
      List<Kind> moreOf,
      @Nullable String next,
      @Nullable Shortcut match,
      boolean indexing) {}

  private SearchRoutes() {}

  public static void register(ReadRoutes api) {
    api.get("search", SearchRoutes::search);
    api.get(
        "dictionary/tags", (asked, sql, clock) -> Map.of("items", TagsInUse.list(MAX_TAGS, sql)));
    api.get(
        "browse",
        (asked, sql, clock) -> Listing.read(Position.from(asked), Paging.from(asked), sql, clock));
  }

  private static Answer search(Parameters asked, Sql sql, Clock clock) {
    SearchQuery query = SearchQuery.from(asked);
    Paging paging = Paging.from(asked);
    Search search = new Search(sql, clock);
    Search.Found found = search.find(query, paging);
    Optional<Shortcut> match = new Shortcuts(sql, clock).find(asked);
    boolean onlyTheMatch =
        found.items().isEmpty() && paging.cursor() == null && query.filters().isEmpty();
    return new Answer(
        onlyTheMatch ? match.flatMap(search::hitOf).stream().toList() : found.items(),
        found.others(),
        found.moreOf(),
        found.next(),
        match.orElse(null),
        SearchProjection.hasBacklog(sql));
  }
}
