package dev.wakeline.collector.cost;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Collections2;
import com.google.common.collect.Comparators;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import dev.wakeline.collector.attribution.Apportion;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sizes.Holding;
import dev.wakeline.collector.sizes.Holdings;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the measured tables' files cost. A size holds until the next measurement. */
public final class StorageCosts {
  private static final double GIB = 1 << 30;

  /**
   * One table's storage in some period.
   *
   * @param bytes as last measured; null once it is dropped
   * @param smallestUnits its money, unrounded; NaN if any of it has no price
   */
  record Use(
      DatasetId dataset,
      Urn urn,
      int incarnation,
      @Nullable Long bytes,
      double gibMonths,
      double smallestUnits) {
    Room room() {
      return new Room(gibMonths, smallestUnits);
    }

    Use and(Use later) {
      return new Use(
          dataset,
          later.urn,
          later.incarnation,
          later.bytes,
          gibMonths + later.gibMonths,
          smallestUnits + later.smallestUnits);
    }
  }

  /** A price, ready to be tried on many locations. */
  private record Rate(LocalDate from, String prefix, double smallestUnits) {}

  private final Sql sql;
  private final Instant now;
  private final Tariff tariff;
  private final List<StoragePrice> prices;
  private final List<Rate> rates;

  private final Supplier<Map<DatasetId, Holding>> presentById;

  public StorageCosts(Sql sql, Clock clock) {
    this(sql, clock, null);
  }

  /** Its {@link #monthly} knows only these datasets, or all if they are null. */
  public StorageCosts(Sql sql, Clock clock, @Nullable List<DatasetId> only) {
    this.sql = sql;
    this.now = clock.instant();
    this.tariff = Tariff.read(sql);
    this.prices = new StoragePrices(sql).all();
    IdentityRules rules = new Bindings(sql).rules();
    this.rates =
        prices.stream()
            .sorted(StoragePrice.PRECEDENCE.reversed())
            .map(
                price ->
                    new Rate(
                        price.from(),
                        price.under() == null ? "" : rules.spelling(price.under()).prefix() + "/",
                        tariff.inSmallestUnits(price.gibMonth())))
            .toList();

    this.presentById =
        Suppliers.memoize(
            () ->
                Maps.uniqueIndex(new Holdings(sql, clock.millis(), only).all(), Holding::dataset));
  }

  /**
   * What a month of their present sizes costs at today's prices, rounded once. Empty if none was
   * measured and has a price. The first call reads all tables, and the others are free.
   */
  public Optional<BigDecimal> monthly(Collection<DatasetId> datasets) {
    LocalDate today = tariff.billing().dayOf(now);
    return datasets.stream()
        .flatMap(dataset -> Stream.ofNullable(presentById.get().get(dataset)))
        .map(holding -> holding.bytes() / GIB * rateOf(holding, today))
        .filter(units -> !units.isNaN())
        .reduce(Double::sum)
        .map(units -> tariff.amountOf(tariff.round(units)));
  }

  /** A whole closed month is as it was when it was closed. Nothing is billed ahead of now. */
  Collection<Use> in(Period period) {
    return in(period, null);
  }

  private Collection<Use> in(Period period, @Nullable DatasetId only) {
    long since = period.millis(tariff.billing()).lowerEndpoint();
    Map<DatasetId, Use> uses = new HashMap<>();
    Set<YearMonth> closed = new ClosedMonths(sql).all().keySet();
    Supplier<Holdings> holdings =
        Suppliers.memoize(
            () -> only == null ? Holdings.ofAll(sql, since) : Holdings.near(only, sql, since));
    for (Period part : monthsOf(period)) {
      YearMonth month = YearMonth.from(part.from());
      List<Use> ofMonth =
          closed.contains(month) && part.equals(Period.of(month))
              ? frozen(month, only)
              : live(part, holdings.get(), table -> true);
      ofMonth.forEach(use -> uses.merge(use.dataset(), use, Use::and));
    }
    return uses.values();
  }

  /** The days of the period in each month in which anything can have been stored. */
  List<Period> monthsOf(Period period) {
    Billing billing = tariff.billing();
    LocalDate last = Comparators.min(period.to(), billing.dayOf(now));
    Optional<YearMonth> measured =
        new Sizes(sql).firstMeasuredAt().map(billing::dayOf).map(YearMonth::from);
    Optional<YearMonth> frozen =
        sql.first(
            "SELECT month FROM closed_storage ORDER BY month LIMIT 1",
            row -> YearMonth.parse(row.text()));
    return Stream.of(measured, frozen)
        .flatMap(Optional::stream)
        .min(Comparator.naturalOrder())
        .stream()
        .flatMap(
            first ->
                Stream.iterate(
                    Comparators.max(first, YearMonth.from(period.from())),
                    month -> !month.atDay(1).isAfter(last),
                    month -> month.plusMonths(1)))
        .map(period::daysIn)
        .toList();
  }

  /** For days of one month. It is cut wherever a price begins. */
  List<Use> live(Period days, Holdings holdings, Predicate<DatasetId> wanted) {
    Billing billing = tariff.billing();
    Range<Long> month = Period.of(YearMonth.from(days.from())).millis(billing);
    double gibMonth = GIB * (month.upperEndpoint() - month.lowerEndpoint());
    List<LocalDate> cuts =
        Stream.concat(
                Stream.of(days.from(), days.to().plusDays(1)),
                prices.stream().map(StoragePrice::from).filter(days::contains))
            .distinct()
            .sorted()
            .toList();
    List<Long> times =
        cuts.stream()
            .map(day -> Comparators.min(billing.startOf(day), now).toEpochMilli())
            .toList();
    List<Use> uses = new ArrayList<>();
    for (Holding holding : Iterables.filter(holdings.all(), one -> wanted.test(one.dataset()))) {
      double gibMonths = 0;
      double units = 0;
      for (int cut = 0; cut + 1 < cuts.size() && times.get(cut) < times.get(cut + 1); cut++) {
        double stored =
            holdings.stored(holding, Range.closedOpen(times.get(cut), times.get(cut + 1)))
                / gibMonth;
        gibMonths += stored;
        units += stored > 0 ? stored * rateOf(holding, cuts.get(cut)) : 0;
      }
      if (gibMonths > 0) {
        uses.add(
            new Use(
                holding.dataset(),
                holding.urn(),
                holding.incarnation(),
                holding.dropped() ? null : holding.bytes(),
                gibMonths,
                units));
      }
    }
    return uses;
  }

  /** For a GiB-month, in the currency's smallest unit; NaN with no price. */
  private double rateOf(Holding holding, LocalDate day) {
    String location = holding.location().prefix() + "/";
    for (Rate rate : rates) {
      if (!rate.from().isAfter(day) && location.startsWith(rate.prefix())) {
        return rate.smallestUnits();
      }
    }
    return Double.NaN;
  }

  StorageCost costOf(Room room) {
    boolean priced = !prices.isEmpty() && !Double.isNaN(room.smallestUnits());
    return new StorageCost(
        room.gibMonths(), priced ? tariff.amountOf(tariff.round(room.smallestUnits())) : null);
  }

  StorageCost totalOf(Collection<Room> rooms) {
    return costOf(
        new Room(
            rooms.stream().mapToDouble(Room::gibMonths).sum(),
            rooms.stream().mapToDouble(Room::smallestUnits).sum()));
  }

  /** Rounds each up or down so that together they come to the whole, to the cent. */
  List<StorageCost> addingUpTo(StorageCost whole, List<Room> parts) {
    BigDecimal amount = whole.amount();
    if (amount == null || parts.isEmpty()) {
      return Lists.transform(parts, this::costOf);
    }
    long[] units =
        Apportion.round(
            amount.unscaledValue().longValueExact(),
            parts.stream().mapToDouble(Room::smallestUnits).toArray());
    return Lists.transform(
        ContiguousSet.closedOpen(0, units.length).asList(),
        at -> new StorageCost(parts.get(at).gibMonths(), tariff.amountOf(units[at])));
  }

  /** Null if nothing was measured in it. */
  @Nullable StorageCost totalIn(Period period) {
    Collection<Use> uses = in(period);
    return uses.isEmpty() ? null : totalOf(Collections2.transform(uses, Use::room));
  }

  /** Null if nothing of it was measured in the period. */
  public @Nullable StorageCost of(DatasetId dataset, Period period) {
    return in(period, dataset).stream()
        .filter(use -> use.dataset().equals(dataset))
        .findFirst()
        .map(use -> costOf(use.room()))
        .orElse(null);
  }

  List<Use> frozen(YearMonth month, @Nullable DatasetId only) {
    return sql.list(
        "SELECT json FROM closed_storage WHERE month = ?1"
            + (only == null ? "" : " AND dataset = ?2"),
        row -> Json.read(row.text(), Use.class),
        month.toString(),
        only);
  }

  /** Comes before the month is noted as closed. Returns the tables that stored anything in it. */
  Set<DatasetId> freeze(YearMonth month) {
    Collection<Use> uses = in(Period.of(month));
    for (Use use : uses) {
      sql.update(
          "INSERT INTO closed_storage VALUES (?, ?, ?)",
          month.toString(),
          use.dataset(),
          Json.write(use));
    }
    return uses.stream().map(Use::dataset).collect(toSet());
  }

  static void thaw(Sql sql, YearMonth month) {
    sql.update("DELETE FROM closed_storage WHERE month = ?", month.toString());
  }
}
