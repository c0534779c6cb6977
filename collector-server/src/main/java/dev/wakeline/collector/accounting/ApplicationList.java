package dev.wakeline.collector.accounting;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Splitter;
import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.attribution.ApplicationFinder;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A page of applications: the running ones by usage, then the others by their end. Unattributed
 * ones go by usage alone.
 *
 * @param period if there is one, the items' costs are only those of its days
 */
public record ApplicationList(
    List<ApplicationSummary> items,
    @Nullable String next,
    @Nullable Period period,
    @JsonUnwrapped Billing billing) {
  /** An id, and the cursor of what follows it. */
  private record Found(String id, String cursor) {}

  /** So many rows down or, once the running ones are done, after one that has ended. */
  private record Position(int offset, ApplicationFinder.@Nullable Ended after) {
    static Position parse(String cursor) {
      List<String> parts = Splitter.on('.').limit(2).splitToList(cursor);
      return parts.size() == 1
          ? new Position(Math.max(0, Integer.parseInt(cursor)), null)
          : new Position(
              0, new ApplicationFinder.Ended(Long.parseLong(parts.get(0)), parts.get(1)));
    }
  }

  public static ApplicationList read(ApplicationQuery query, Paging paging, Sql sql) {
    Tariff tariff = Tariff.read(sql);
    Summaries summaries = new Summaries(sql, tariff);
    Page<ApplicationSummary> page =
        Page.of(
                find(query, paging, summaries.freshSince(), tariff.billing(), sql),
                paging,
                Found::cursor)
            .map(found -> summaries.of(found.id(), query.period()));
    return new ApplicationList(page.items(), page.next(), query.period(), tariff.billing());
  }

  private static List<Found> find(
      ApplicationQuery query, Paging paging, long freshSince, Billing billing, Sql sql) {
    Position start = paging.position(Position::parse, new Position(0, null));
    int rows = paging.rowsToFetch();
    if (query.execution() != null) {
      return counted(
          new Applications(sql).ofExecution(query.execution(), start.offset(), rows), start);
    }
    Period period = query.period();
    ApplicationFinder finder =
        new ApplicationFinder(
            sql,
            query.queue(),
            query.user(),
            period == null ? Times.ALWAYS : period.millis(billing));
    if (query.unattributed() && period != null) {
      return counted(finder.unattributed(period.from(), period.to(), start.offset(), rows), start);
    }
    List<Found> found = new ArrayList<>();
    if (start.after() == null) {
      found.addAll(counted(finder.running(freshSince, start.offset(), rows), start));
    }
    finder
        .ended(
            freshSince,
            requireNonNullElse(start.after(), ApplicationFinder.Ended.TOP),
            rows - found.size())
        .forEach(ended -> found.add(new Found(ended.id(), ended.time() + "." + ended.id())));
    return found;
  }

  private static List<Found> counted(List<String> ids, Position start) {
    return IntStream.range(0, ids.size())
        .mapToObj(at -> new Found(ids.get(at), Long.toString(start.offset() + at + 1L)))
        .toList();
  }
}
