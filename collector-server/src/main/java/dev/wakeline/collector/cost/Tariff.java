package dev.wakeline.collector.cost;

import com.google.common.primitives.ImmutableDoubleArray;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.attribution.Pool;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.store.Sql;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collection;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The prices and the currency, which turn allocations into money. */
public final class Tariff {
  private static final int USUAL_DECIMALS = 2;

  /** Enough to hide the error of floating point, so that half a cent is rounded as half a cent. */
  private static final int EXACT_DECIMALS = 6;

  /**
   * For each day of a month, from 1, in the currency's smallest unit. NaN where there is no price.
   */
  record Rates(ImmutableDoubleArray vcoreSecond, ImmutableDoubleArray memoryMbSecond) {}

  private record PoolMonth(Pool pool, YearMonth month) {}

  private final List<Price> prices;
  private final Billing billing;
  private final int decimals;
  private final Map<PoolMonth, Rates> rates = new HashMap<>();

  Tariff(List<Price> prices, Billing billing) {
    this.prices = prices;
    this.billing = billing;
    Currency currency = billing.currency();
    this.decimals =
        currency == null || currency.getDefaultFractionDigits() < 0
            ? USUAL_DECIMALS
            : currency.getDefaultFractionDigits();
  }

  public static Tariff read(Sql sql) {
    return new Tariff(new Prices(sql).all(), Billing.read(sql));
  }

  public Billing billing() {
    return billing;
  }

  public Optional<Price> priceOf(Pool pool, LocalDate day) {
    return prices.stream().filter(price -> price.holds(pool, day)).max(Price.precedenceIn(pool));
  }

  public Tally tally() {
    return new Tally(this);
  }

  public Cost costOf(Collection<Share> shares) {
    return tallyOf(shares).cost();
  }

  public Tally tallyOf(Collection<Share> shares) {
    Tally tally = tally();
    shares.forEach(share -> tally.add(share.pool(), share.day(), share.allocation()));
    return tally;
  }

  Rates ratesOf(Pool pool, YearMonth month) {
    return rates.computeIfAbsent(
        new PoolMonth(pool, month),
        none ->
            new Rates(
                daily(pool, month, Price::vcoreHour, Price.SECONDS_AN_HOUR),
                daily(pool, month, Price::gibHour, Price.MB_SECONDS_A_GIB_HOUR)));
  }

  private ImmutableDoubleArray daily(
      Pool pool, YearMonth month, Function<Price, BigDecimal> hourly, double unitsAnHour) {
    double[] daily = new double[month.lengthOfMonth() + 1];
    for (int day = 1; day < daily.length; day++) {
      daily[day] =
          priceOf(pool, month.atDay(day))
              .map(price -> inSmallestUnits(hourly.apply(price)) / unitsAnHour)
              .orElse(Double.NaN);
    }
    return ImmutableDoubleArray.copyOf(daily);
  }

  double inSmallestUnits(BigDecimal amount) {
    return amount.movePointRight(decimals).doubleValue();
  }

  boolean isEmpty() {
    return prices.isEmpty();
  }

  long round(double smallestUnits) {
    return BigDecimal.valueOf(smallestUnits)
        .setScale(EXACT_DECIMALS, RoundingMode.HALF_UP)
        .setScale(0, RoundingMode.HALF_UP)
        .longValue();
  }

  BigDecimal amountOf(long smallestUnits) {
    return BigDecimal.valueOf(smallestUnits, decimals);
  }
}
