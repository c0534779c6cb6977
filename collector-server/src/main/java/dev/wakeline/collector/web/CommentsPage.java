package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.MissingComments;
import java.time.Clock;

/** The tables and columns without comments. {@code list} is the address of its first page. */
record CommentsPage(Status status, MissingComments report, Href list, Pager pager) {
  static final String PATH = "/comments";

  static void register(Pages pages, ReportThread reports) {
    pages.get(PATH, "comments", CommentsPage::read);
  }

  static CommentsPage read(Parameters parameters, Sql sql, Clock clock) {
    MissingComments report = MissingComments.page(parameters, sql, clock);
    Href list = Href.keeping(PATH, parameters, "database", "owner", "limit");
    return new CommentsPage(
        Status.read(sql),
        report,
        list,
        Pager.of(
            list, "cursor", Paging.from(parameters), new Page<>(report.items(), report.next())));
  }

  Href csv() {
    return Href.to("/api/v1/missing-comments").withAllOf(list).with("format", "csv");
  }
}
