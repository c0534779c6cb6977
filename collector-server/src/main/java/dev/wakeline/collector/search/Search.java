package dev.wakeline.collector.search;

import static java.util.Comparator.comparingLong;

import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds datasets, domains, metrics, models and jobs. */
public final class Search {
  private static final SearchQuery EVERYTHING = new SearchQuery(List.of(), Map.of(), false);
  private static final int OTHERS_OF_A_KIND = 3;

  /**
   * One page of what matches. If the query asks for what is no dataset, it is {@code others} that
   * are paged. If it names no kind, the first page has the best few of each.
   *
   * @param moreOf the kinds of which more match than those few
   */
  public record Found(
      List<Hit> items, List<OtherHit> others, List<Kind> moreOf, @Nullable String next) {
    public boolean nothing() {
      return items.isEmpty() && others.isEmpty();
    }
  }

  private final Sql sql;
  private final Instant now;

  public Search(Sql sql, Clock clock) {
    this.sql = sql;
    this.now = clock.instant();
  }

  public Found find(SearchQuery query, Paging paging) {
    Hits hits = new Hits(sql, query, now);
    Shelf shelf = query.kind().map(Kind::shelf).orElse(Shelf.DATASETS);
    Page<Entry> page = Page.counted(paging, (offset, rows) -> slice(shelf, query, offset, rows));
    if (shelf != Shelf.DATASETS) {
      return new Found(List.of(), page.map(hits::other).items(), List.of(), page.next());
    }
    List<OtherHit> others = new ArrayList<>();
    List<Kind> moreOf = new ArrayList<>();
    if (query.kind().isEmpty() && !query.isBlank() && paging.cursor() == null) {
      for (Kind kind : List.of(Kind.DOMAIN, Kind.METRIC, Kind.MODEL, Kind.JOB)) {
        List<Entry> best = ranked(kind.shelf(), query.only(kind), 0, OTHERS_OF_A_KIND + 1);
        best.stream().limit(OTHERS_OF_A_KIND).map(hits::other).forEach(others::add);
        if (best.size() > OTHERS_OF_A_KIND) {
          moreOf.add(kind);
        }
      }
    }
    return new Found(page.map(hits::dataset).items(), others, moreOf, page.next());
  }

  /** Those that were read most in the last {@link Hit#READ_DAYS} days, and none that was not. */
  public List<Hit> mostRead(int limit) {
    // Heat favours the last days, so a few more are looked at.
    return datasets(ranked(Shelf.DATASETS, EVERYTHING, 0, 2 * limit)).stream()
        .filter(hit -> hit.reads() > 0)
        .sorted(comparingLong(Hit::reads).reversed())
        .limit(limit)
        .toList();
  }

  /** The present datasets of one database, in the order of their names. */
  public Page<Hit> at(Place place, Paging paging) {
    return Page.counted(
            paging,
            (offset, rows) ->
                entries(
                    "SELECT id FROM search_entries WHERE branch = ? ORDER BY address LIMIT ? OFFSET ?",
                    place,
                    rows,
                    offset))
        .map(new Hits(sql, EVERYTHING, now)::dataset);
  }

  Optional<Hit> hitOf(Shortcut shortcut) {
    return Optional.of(shortcut)
        .filter(it -> it.kind() == Shortcut.Kind.DATASET)
        .flatMap(it -> new DatasetQuery(Urn.stored(it.id()), null).find(sql))
        .flatMap(it -> new Describer(sql).describe(Shelf.DATASETS, it.id().toString()))
        .map(new Hits(sql, EVERYTHING, now)::dataset);
  }

  /** A list of everything goes by names, so that reads do not shift it under one who pages. */
  private List<Entry> slice(Shelf shelf, SearchQuery query, int offset, int limit) {
    return query.isBlank()
        ? entries(
            """
            SELECT id FROM search_entries WHERE shelf = ? AND dropped <= ?
            ORDER BY dropped, precedence, address, key LIMIT ? OFFSET ?""",
            shelf,
            query.includeDropped(),
            limit,
            offset)
        : ranked(shelf, query, offset, limit);
  }

  private List<Entry> ranked(Shelf shelf, SearchQuery query, int offset, int limit) {
    Optional<Long> domain =
        query
            .domain()
            .flatMap(typed -> DomainChoice.find(typed, new Domains(sql)))
            .map(DomainChoice::id);
    if (query.domain().isPresent() && (domain.isEmpty() || shelf != Shelf.DATASETS)) {
      return List.of();
    }
    Lookup lookup =
        new Lookup(sql, shelf, domain.orElse(null), query.includeDropped(), Lookup.Limits.USUAL);
    return new Ranking(lookup, query, now)
        .slice(offset, limit).stream().map(Stored::entry).toList();
  }

  private List<Entry> entries(String idsQuery, Object... arguments) {
    return Stored.withIds(sql.list(idsQuery, Row::number, arguments), sql).stream()
        .map(Stored::entry)
        .toList();
  }

  private List<Hit> datasets(List<Entry> entries) {
    return entries.stream().map(new Hits(sql, EVERYTHING, now)::dataset).toList();
  }
}
