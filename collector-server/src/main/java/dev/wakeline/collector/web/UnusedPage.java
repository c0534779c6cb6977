package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.TableUse;
import dev.wakeline.collector.unused.UnusedQuery;
import dev.wakeline.collector.unused.UnusedRanking;
import dev.wakeline.collector.unused.UnusedTables;
import java.time.Clock;

/** The ranking of unused tables. {@code list} is the address of its first page. */
record UnusedPage(Status status, UnusedQuery query, UnusedTables tables, Href list, Pager pager) {
  static final String PATH = "/unused";

  static void register(Pages pages, ReportThread reports) {
    pages.get(PATH, "unused", UnusedPage::read);
  }

  static UnusedPage read(Parameters parameters, Sql sql, Clock clock) {
    UnusedQuery query = UnusedQuery.from(parameters, sql, clock);
    Paging paging = Paging.from(parameters);
    UnusedTables tables = new UnusedRanking(sql, clock, query).page(paging);
    Href list =
        Href.keeping(PATH, parameters, "days", "since", "sort", "verdict", "database", "limit");
    return new UnusedPage(
        Status.read(sql),
        query,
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
