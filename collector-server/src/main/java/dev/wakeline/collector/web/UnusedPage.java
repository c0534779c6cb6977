package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.TableUse;
import dev.wakeline.collector.unused.UnusedQuery;
import dev.wakeline.collector.unused.UnusedRanking;
import dev.wakeline.collector.unused.UnusedTables;
import java.util.List;
import java.util.Map;

/** The ranking of unused tables. {@code list} is the address of its first page. */
record UnusedPage(
    Status status,
    Kept<?> kept,
    UnusedQuery query,
    List<DomainChoice> domains,
    UnusedTables tables,
    Href list,
    Pager pager) {
  static final String PATH = "/unused";

  private static final int RANKINGS_KEPT = 3;

  /** Each takes several queries, and a chain lists up to 50. */
  private static final int MAX_TABLES = 100;

  static void register(Pages pages, ReportThread reports) {
    KeptReports<Map<String, String>, UnusedRanking> rankings = reports.keeping(RANKINGS_KEPT);
    pages.getKept(
        PATH,
        "unused",
        (parameters, sql, clock) -> {
          UnusedQuery query = UnusedQuery.from(parameters, sql, clock);
          Paging paging = Paging.from(parameters);
          return rankings
              .get(
                  Href.keeping(PATH, parameters, "days", "since", "database", "domain")
                      .parameters(),
                  sql,
                  snapshot -> new UnusedRanking(snapshot, clock, query))
              .map(ranking -> read(ranking, query, paging, parameters, sql));
        });
  }

  private static UnusedPage read(
      Kept<UnusedRanking> ranking,
      UnusedQuery query,
      Paging paging,
      Parameters parameters,
      Sql sql) {
    Paging shortened =
        ranking.value().shortenedTo(Math.max(MAX_TABLES, paging.limit()), query, paging);
    UnusedTables tables = ranking.value().page(query, shortened, sql);
    Href list =
        Href.keeping(
            PATH, parameters, "days", "since", "sort", "verdict", "database", "domain", "limit");
    return new UnusedPage(
        Status.read(sql),
        ranking,
        query,
        DomainChoice.all(sql),
        tables,
        list,
        Pager.of(list, "cursor", paging, new Page<>(tables.items(), tables.next())));
  }

  /** The path, with the window of the other address. */
  static Href inWindowOf(Href other, String path) {
    return Href.to(path)
        .with("days", other.parameters().get("days"))
        .with("since", other.parameters().get("since"));
  }

  static String labelOf(UnusedQuery.Sort sort) {
    return switch (sort) {
      case SAVING -> Say.text("by saving");
      case SIZE -> Say.text("by size");
      case NAME -> Say.text("by name");
    };
  }

  Href hrefOf(TableUse table) {
    return inWindowOf(list, TableUsePage.PATH).with("urn", table.urn());
  }

  Href csv() {
    return Href.to("/api/v1/unused").withAllOf(list).with("format", "csv");
  }
}
