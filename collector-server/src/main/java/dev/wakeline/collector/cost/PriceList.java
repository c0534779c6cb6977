package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Changes the prices and the settings of the bill, but never what a closed month came to. */
public final class PriceList {
  public static final List<String> SETTINGS = List.of("currency", "timeZone");

  /** The settings, the prices with the latest first, and the closed months. */
  public record View(
      @JsonUnwrapped Billing billing,
      List<Price> prices,
      List<StoragePrice> storagePrices,
      List<YearMonth> closedMonths) {}

  /** What a change does to the bill, from the first of the month that it takes effect in. */
  public record Effect(
      @JsonUnwrapped Period period, Cost before, Cost after, List<OnQueue> queues) {}

  /** The same for one queue. */
  public record OnQueue(String queue, Cost before, Cost after) {}

  private final Sql sql;
  private final Clock clock;
  private final Prices prices;

  public PriceList(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.prices = new Prices(sql);
  }

  public View view() {
    return new View(
        Billing.read(sql),
        prices.all(),
        new StoragePrices(sql).all(),
        List.copyOf(new ClosedMonths(sql).all().keySet()));
  }

  /** What is not given stays as it is. */
  public void configure(Parameters fields) {
    Billing before = Billing.read(sql);
    Billing after =
        new Billing(
            fields.optional("timeZone", PriceList::zone).orElse(before.timeZone()),
            fields.optional("currency", PriceList::currency).orElse(before.currency()));
    if (!after.equals(before) && !new ClosedMonths(sql).all().isEmpty()) {
      throw Problem.conflict(
          "The currency and the time zone cannot change once a month has been closed.");
    }
    after.write(sql);
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(name::equalsIgnoreCase)
              .findFirst()
              .orElse(name));
    } catch (DateTimeException e) {
      throw new IllegalArgumentException("give a time zone such as Asia/Shanghai or UTC.", e);
    }
  }

  private static Currency currency(String code) {
    try {
      return Currency.getInstance(Ascii.toUpperCase(code));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("give a code such as CNY, EUR or USD.", e);
    }
  }

  /** Takes the place of any with the same day, cluster and queue. A preview changes nothing. */
  public Effect set(Parameters fields) {
    Price price = Price.from(fields);
    if (Billing.read(sql).currency() == null) {
      throw Problem.conflict("Set the currency before the first price.");
    }
    return change(
        price.from(), Stream.concat(without(fields).stream(), Stream.of(price)).toList(), fields);
  }

  /** Reads from, cluster, queue and preview. */
  public Effect remove(Parameters fields) {
    List<Price> rest = without(fields);
    if (rest.size() == prices.all().size()) {
      throw Problem.notFound("No price has that day, cluster and queue.");
    }
    return change(fields.required("from", Period::parseDay), rest, fields);
  }

  private List<Price> without(Parameters fields) {
    LocalDate from = fields.required("from", Period::parseDay);
    Optional<String> cluster = fields.optional("cluster").map(Ascii::toLowerCase);
    Optional<String> queue = Price.queueIn(fields);
    return prices.all().stream()
        .filter(
            price ->
                !(price.from().equals(from)
                    && Optional.ofNullable(price.cluster()).map(Ascii::toLowerCase).equals(cluster)
                    && Optional.ofNullable(price.queue()).equals(queue)))
        .toList();
  }

  private Effect change(LocalDate from, List<Price> list, Parameters fields) {
    Billing billing = Billing.read(sql);
    Books before = Books.asBilled(sql, Tariff.read(sql));
    Books after = Books.asBilled(sql, new Tariff(list, billing));
    new ClosedMonths(sql).all().keySet().forEach(month -> checkUnchanged(month, before, after));
    if (!fields.flag("preview")) {
      prices.replace(list);
    }
    Period period =
        new Period(from.withDayOfMonth(1), Comparators.max(from, billing.dayOf(clock.instant())));
    List<Measure> all = List.of(Measure.ALL);
    Map<String, Tally> old = before.tallies(period, Dimension.QUEUE, all, null);
    return new Effect(
        period,
        before.total(period, all).cost(),
        after.total(period, all).cost(),
        after.tallies(period, Dimension.QUEUE, all, null).entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Tally.SIZE.reversed()))
            .map(
                queue ->
                    new OnQueue(
                        queue.getKey(),
                        requireNonNull(old.get(queue.getKey())).cost(),
                        queue.getValue().cost()))
            .toList());
  }

  private static void checkUnchanged(YearMonth closed, Books before, Books after) {
    for (Map.Entry<Pool, LocalDate> use : before.daysInUse(Period.of(closed)).entries()) {
      Price billed = before.tariff().priceOf(use.getKey(), use.getValue()).orElseThrow();
      if (after
          .tariff()
          .priceOf(use.getKey(), use.getValue())
          .filter(billed::chargesLike)
          .isEmpty()) {
        throw Problem.conflict(
            "That would change the bill of %s, which is closed. Choose a later day, or reopen the month."
                .formatted(closed));
      }
    }
  }
}
