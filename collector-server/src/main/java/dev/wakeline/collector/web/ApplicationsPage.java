package dev.wakeline.collector.web;

import dev.wakeline.collector.accounting.ApplicationList;
import dev.wakeline.collector.accounting.ApplicationQuery;
import dev.wakeline.collector.accounting.ApplicationSummary;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list of applications. */
record ApplicationsPage(Status status, ApplicationQuery query, ApplicationList list, Pager pager) {
  static final String PATH = "/applications";

  static ApplicationsPage read(Parameters parameters, Sql sql, Clock clock) {
    ApplicationQuery query = ApplicationQuery.from(parameters, sql, clock);
    Paging paging = Paging.from(parameters);
    ApplicationList list = ApplicationList.read(query, paging, sql);
    Href self =
        Href.keeping(
            PATH,
            parameters,
            "queue",
            "user",
            "unattributed",
            "execution",
            "month",
            "from",
            "to",
            "limit");
    return new ApplicationsPage(
        Status.read(sql),
        query,
        list,
        Pager.of(self, "cursor", paging, new Page<>(list.items(), list.next())));
  }

  static Href in(Period period) {
    return Href.to(PATH).with("from", period.from()).with("to", period.to());
  }

  String title() {
    if (query.execution() != null) {
      return Say.text("Applications of execution {0}", query.execution());
    }
    return Say.text(query.unattributed() ? "Unattributed applications" : "Applications");
  }

  /** Null if none is running. It may be long ago, if YARN is no longer polled. */
  @Nullable Instant lastRead() {
    return list.items().stream()
        .filter(ApplicationSummary::live)
        .map(ApplicationSummary::readAt)
        .filter(Objects::nonNull)
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  boolean isFiltered() {
    return !query.equals(new ApplicationQuery(null, null, false, null, null));
  }
}
