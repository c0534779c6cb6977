package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.readers.Action;
import dev.wakeline.collector.readers.Entry;
import dev.wakeline.collector.readers.History;
import dev.wakeline.collector.readers.HistoryQuery;
import dev.wakeline.collector.readers.HistoryReport;
import dev.wakeline.collector.readers.HistoryRoutes;
import dev.wakeline.collector.readers.Outcome;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** Who read or changed a table. {@code self} holds its filters. */
record AccessHistoryPage(
    Status status, HistoryQuery query, HistoryReport report, Href self, Pager pager) {
  static final String PATH = "/access/history";

  /** The API and the CSV file have them all. */
  static final int MAX_ROWS_IN_A_SUMMARY = 200;

  private static final int COLUMNS_SHOWN = 8;

  static AccessHistoryPage read(Parameters asked, Sql sql, Clock clock) {
    HistoryQuery query = HistoryQuery.of(asked, clock);
    Paging paging = Paging.from(asked);
    HistoryReport report = new History(query, sql, clock).report(paging);
    Href self =
        Href.keeping(PATH, asked, "urn", "incarnation", "from", "to", "user", "only", "limit");
    return new AccessHistoryPage(
        Status.read(sql),
        query,
        report,
        self,
        Pager.of(self, "cursor", paging, new Page<>(report.items(), report.next())));
  }

  HistoryReport.Table table() {
    return report.tables().get(0);
  }

  Href csv() {
    return Href.to(HistoryRoutes.PATH).withAllOf(self).with("format", "csv");
  }

  boolean isNarrowed() {
    return query.user().isPresent() || query.only() != HistoryQuery.Only.ALL;
  }

  /** Whether it is about another table that has borne the name. */
  boolean isOfANamesake(Entry entry) {
    return report.tables().stream()
        .skip(1)
        .anyMatch(
            other -> other.urn().equals(entry.urn()) && other.incarnation() == entry.incarnation());
  }

  /** The time that at least one gap covers. */
  String unheard() {
    RangeSet<Instant> times = TreeRangeSet.create();
    report.gaps().forEach(gap -> times.add(Range.closed(gap.from(), requireNonNull(gap.until()))));
    return Durations.inWords(
        times.asRanges().stream()
            .mapToLong(
                time -> Duration.between(time.lowerEndpoint(), time.upperEndpoint()).toMillis())
            .sum());
  }

  static String day(Instant time) {
    return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
  }

  static String some(List<String> columns) {
    return Words.some(columns.subList(0, Math.min(COLUMNS_SHOWN, columns.size())), columns.size());
  }

  static String labelOf(Action action) {
    return switch (action) {
      case READ -> Say.text("Read||access");
      case WRITE -> Say.text("Write||access");
      case DDL -> "DDL";
      case DEFINE_VIEW -> Say.text("View made over it");
      case UNKNOWN -> Say.text("unknown");
    };
  }

  static String labelOf(Outcome outcome) {
    return switch (outcome) {
      case SUCCEEDED -> Say.text("succeeded");
      case FAILED -> Say.text("failed");
      case DENIED -> Say.text("denied");
      case FAILED_OR_DENIED -> Say.text("failed or denied");
      case NO_END -> Say.text("no end reported");
    };
  }

  static String styleOf(Outcome outcome) {
    return switch (outcome) {
      case SUCCEEDED -> "succeeded";
      case DENIED -> "failed";
      case FAILED, FAILED_OR_DENIED -> "attempted";
      case NO_END -> "";
    };
  }

  /** Empty if the statement named the table itself. */
  static String routeOf(Entry entry) {
    String via = String.join(", ", entry.via());
    return switch (entry.route()) {
      case DIRECT -> "";
      case VIEW -> Say.text("through the view {0}", via);
      case PATH -> Say.text("by the path {0}", via);
      case OTHER_NAME -> Say.text("under the name {0}", via);
      case TEMPORARY_TABLE -> Say.text("through a temporary table");
    };
  }
}
