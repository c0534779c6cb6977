package dev.wakeline.collector.web;

import com.google.common.collect.Lists;
import dev.wakeline.collector.accounting.QueryCost;
import dev.wakeline.collector.accounting.TableAccount;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.cost.TableCost;
import dev.wakeline.collector.cost.TableCosts;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.trend.Charge;
import dev.wakeline.collector.trend.Curve;
import dev.wakeline.collector.trend.Curves;
import dev.wakeline.collector.trend.Used;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one table costs, in sum and day by day.
 *
 * @param href the address of its first page of runs
 */
record TableCostPage(
    Status status,
    Dataset table,
    TableCost cost,
    QueryCost queries,
    @Nullable StorageCost storage,
    Curve curve,
    List<Chart> charts,
    Page<Charge> charges,
    Href href,
    Pager pager) {
  static final String PATH = "/cost";

  static TableCostPage read(Parameters parameters, Sql sql, Clock clock) {
    Dataset table = DatasetQuery.from(parameters, "urn").get(sql);
    Period period = Period.from(parameters, sql, clock);
    Paging paging = Paging.from(parameters);
    Page<Charge> charges = Charge.list(table, period, paging, sql);
    Curve curve = Curves.of(table, period, sql, clock);
    TableAccount account = TableAccount.of(table, period, sql, clock);
    Href href =
        Href.keeping(PATH, parameters, "urn", "incarnation", "month", "from", "to", "limit");
    return new TableCostPage(
        Status.read(sql),
        table,
        account.making(),
        account.queries(),
        account.storage(),
        curve,
        Charts.of(curve),
        charges,
        href,
        Pager.of(href, "cursor", paging, charges));
  }

  static Href href(Urn urn, @Nullable Integer incarnation) {
    return Href.to(PATH).with("urn", urn).with("incarnation", incarnation);
  }

  /** The figure that the page opens with, for a link to it. */
  record Teaser(String label, String cost) {
    static Teaser of(Dataset table, Sql sql, Clock clock) {
      Billing billing = Billing.read(sql);
      LocalDate today = billing.dayOf(clock.instant());
      YearMonth month = Period.latestMonth(sql, today);
      return new Teaser(
          month.equals(YearMonth.from(today))
              ? Say.text("Cost this month")
              : Say.text("Cost in {0}", month),
          Money.ownInWords(new TableCosts(sql, Period.of(month)).ownOf(table.id()), billing));
    }
  }

  /** CPU, memory and the four kinds of I/O, each null if it is not known. */
  static List<@Nullable String> inWords(Used used) {
    Long cpu = used.cpuMillis();
    return Arrays.<@Nullable String>asList(
        cpu == null ? null : Durations.inWords(cpu),
        ShownRun.size(used.memoryBytes()),
        ShownRun.size(used.storageReadBytes()),
        ShownRun.size(used.storageWrittenBytes()),
        ShownRun.size(used.diskReadBytes()),
        ShownRun.size(used.diskWrittenBytes()));
  }

  Href hrefOf(TableCost.Upstream source) {
    return href.withAllOf(href(source.urn(), source.incarnation()));
  }

  Href bill() {
    return Href.to(CostsPage.PATH)
        .with("from", cost.period().from())
        .with("to", cost.period().to());
  }

  /** Null for a day that has nothing to explain. */
  static @Nullable Href why(Curve curve, Curve.Point point) {
    Cost paid = point.cost();
    return paid == null || paid.nothing()
        ? null
        : WhyPage.href(curve.urn(), point.day()).with("incarnation", curve.incarnation());
  }

  @Nullable Href why(Curve.Mark mark) {
    return why(
        curve, curve.days().get((int) ChronoUnit.DAYS.between(curve.period().from(), mark.day())));
  }

  List<Curve.Point> daysWithRuns() {
    return Lists.reverse(curve.days()).stream()
        .filter(day -> !Objects.equals(day.runs(), 0) || why(curve, day) != null)
        .toList();
  }

  boolean withMoney() {
    return cost.billing().currency() != null;
  }

  /** The curve does not follow the bill where a closed month has been added to. */
  boolean differsFromTheBill() {
    Cost own = cost.own();
    return own != null
        && curve.period().from().equals(cost.period().from())
        && own.vcoreSeconds()
            != curve.days().stream()
                .map(Curve.Point::cost)
                .filter(Objects::nonNull)
                .mapToLong(Cost::vcoreSeconds)
                .sum();
  }

  /** Both resources, where the figure itself shows money or only one. */
  static String allocation(Cost cost) {
    String memory = Money.hours(cost.gibHours());
    return cost.amount() == null
        ? Say.text("{0} GiB-hours", memory)
        : Say.text("{0} vcore-hours, {1} GiB-hours", Money.hours(cost.vcoreHours()), memory);
  }
}
