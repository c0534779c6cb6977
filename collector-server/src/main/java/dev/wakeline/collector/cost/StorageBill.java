package dev.wakeline.collector.cost;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each table's files cost in a period, the dearest first. The items add up to the total.
 *
 * @param count of all items, and not only of this page's
 * @param prices those that began by the period's end
 */
public record StorageBill(
    List<Item> items,
    @Nullable String next,
    int count,
    @JsonUnwrapped Period period,
    @JsonUnwrapped Billing billing,
    StorageCost total,
    List<StoragePrice> prices,
    List<String> caveats) {
  private static final int STALE_DAYS = 3;

  /** {@code bytes} are those last measured, and null once it is dropped. */
  public record Item(
      Urn urn, int incarnation, @Nullable Long bytes, @JsonUnwrapped StorageCost cost) {}

  /** It looks at every measured table. */
  public static StorageBill whole(Period period, Sql sql, Clock clock) {
    StorageCosts costs = new StorageCosts(sql, clock);
    Tariff tariff = Tariff.read(sql);
    List<StorageCosts.Use> uses =
        costs.in(period).stream()
            .sorted(
                Comparator.comparingDouble(
                        (StorageCosts.Use use) ->
                            Double.isNaN(use.smallestUnits()) ? -1 : use.smallestUnits())
                    .thenComparingDouble(StorageCosts.Use::gibMonths)
                    .reversed()
                    .thenComparing(StorageCosts.Use::urn))
            .toList();
    List<Room> rooms = Lists.transform(uses, StorageCosts.Use::room);
    StorageCost total = costs.totalOf(rooms);
    List<StorageCost> rounded = costs.addingUpTo(total, rooms);
    List<Item> items = new ArrayList<>();
    for (StorageCosts.Use use : uses) {
      items.add(new Item(use.urn(), use.incarnation(), use.bytes(), rounded.get(items.size())));
    }
    return new StorageBill(
        List.copyOf(items),
        null,
        uses.size(),
        period,
        tariff.billing(),
        total,
        new StoragePrices(sql)
            .all().stream().filter(price -> !price.from().isAfter(period.to())).toList(),
        uses.isEmpty() ? List.of() : caveatsOf(period, total, sql, clock));
  }

  /** One page of a whole bill. */
  public StorageBill page(Paging paging) {
    Page<Item> page =
        Page.counted(paging, (offset, limit) -> items.stream().skip(offset).limit(limit).toList());
    return new StorageBill(
        page.items(), page.next(), count, period, billing, total, prices, caveats);
  }

  private static List<String> caveatsOf(Period period, StorageCost total, Sql sql, Clock clock) {
    Billing billing = Billing.read(sql);
    List<String> caveats = new ArrayList<>();
    if (total.amount() == null) {
      caveats.add("Some or all of the storage has no price, so there is no total in money.");
    }
    new Sizes(sql)
        .firstMeasuredAt()
        .map(billing::dayOf)
        .filter(period::contains)
        .ifPresent(
            day ->
                caveats.add(
                    "Files were first measured on %s, and nothing is billed before that."
                        .formatted(day)));
    Instant end = Comparators.min(clock.instant(), billing.startOf(period.to().plusDays(1)));
    long stale = new Sizes(sql).confirmedBefore(end.minus(Duration.ofDays(STALE_DAYS)));
    if (stale > 0) {
      caveats.add(
          "Not measured for over %s days, and billed by the last size: %s of the tables."
              .formatted(STALE_DAYS, stale));
    }
    return caveats;
  }

  Csv toCsv() {
    Csv csv = new Csv();
    csv.row("table", "amount", "currency", "GiB-months", "bytes");
    for (Item item : items) {
      csv.row(
          item.urn(),
          item.cost().amount(),
          billing.currency(),
          figure(item.cost()),
          item.bytes() == null ? null : BigDecimal.valueOf(item.bytes()));
    }
    csv.row();
    csv.row("all storage", total.amount(), billing.currency(), figure(total));
    csv.row();
    csv.row("%s to %s, %s".formatted(period.from(), period.to(), billing.timeZone()));
    prices.forEach(price -> csv.row(price.inWords()));
    caveats.forEach(csv::row);
    return csv;
  }

  static BigDecimal figure(StorageCost cost) {
    return BigDecimal.valueOf(cost.gibMonths()).setScale(6, RoundingMode.HALF_UP);
  }
}
