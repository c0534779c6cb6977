package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.CommentRanking;
import dev.wakeline.collector.unused.MissingComments;

/** The tables and columns without comments. {@code list} is the address of its first page. */
record CommentsPage(Status status, Kept<?> kept, MissingComments report, Href list, Pager pager) {
  static final String PATH = "/comments";

  static void register(Pages pages, ReportThread reports) {
    KeptReports<String, CommentRanking> rankings = reports.keeping(1);
    pages.getKept(
        PATH,
        "comments",
        (parameters, sql, clock) ->
            rankings
                .get(PATH, sql, snapshot -> new CommentRanking(snapshot, clock))
                .map(ranking -> read(ranking, parameters, sql)));
  }

  private static CommentsPage read(Kept<CommentRanking> ranking, Parameters parameters, Sql sql) {
    MissingComments report = ranking.value().page(parameters, sql);
    Href list = Href.keeping(PATH, parameters, "domain", "database", "owner", "limit");
    return new CommentsPage(
        Status.read(sql),
        ranking,
        report,
        list,
        Pager.of(
            list, "cursor", Paging.from(parameters), new Page<>(report.items(), report.next())));
  }

  /** Takes the name of a parameter that narrows the list. */
  static String headingOf(String filter) {
    return switch (filter) {
      case "domain" -> Say.text("Domain");
      case "owner" -> Say.text("Owner");
      default -> Say.text("Database");
    };
  }

  Href csv() {
    return Href.to("/api/v1/missing-comments").withAllOf(list).with("format", "csv");
  }
}
