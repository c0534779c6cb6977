package dev.wakeline.collector.web;

import dev.wakeline.collector.accounting.QueryCost;
import dev.wakeline.collector.accounting.Spending;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.StorageCost;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How money and allocations are written, on the pages and in a terminal. */
public final class Money {

  private static final int HOUR_DECIMALS = 2;
  private static final int MAX_PERCENT = 999;

  private Money() {}

  /** A null cost is one that was not metered. Something is never shown as nothing. */
  public static String amount(@Nullable Cost cost) {
    if (cost == null) {
      return notMetered();
    }
    return amount(cost.amount(), cost.nothing());
  }

  public static String storageAmount(StorageCost cost) {
    return amount(cost.amount(), cost.nothing());
  }

  /** The amount with its currency, or where there is none the GiB-months. */
  public static String storageInWords(StorageCost cost, Billing billing) {
    return cost.amount() == null
        ? Say.text("{0} GiB-months", hours(cost.gibMonths()))
        : storageAmount(cost) + " " + billing.currency();
  }

  public static String amount(@Nullable BigDecimal amount, boolean ofNothing) {
    if (amount == null) {
      return Say.text("no price");
    }
    return amount.signum() == 0 && !ofNothing
        ? "<" + amount.ulp().toPlainString()
        : decimal(amount, amount.scale());
  }

  /** The amount with its currency, or where there is none the vcore-hours. */
  public static String inWords(@Nullable Cost cost, Billing billing) {
    if (cost == null) {
      return notMetered();
    }
    return cost.amount() == null
        ? Say.text("{0} vcore-hours", hours(cost.vcoreHours()))
        : amount(cost) + " " + billing.currency();
  }

  /** A table that no captured run wrote may be filled by a tool that has no hook. */
  public static String ownInWords(@Nullable Cost own, Billing billing) {
    return own != null && own.nothing() ? Say.text("none seen") : inWords(own, billing);
  }

  public static String queriesInWords(QueryCost queries, Billing billing) {
    String cost = inWords(queries.cost(), billing);
    return queries.partial() ? atLeast(cost) : cost;
  }

  public static String spendingInWords(Spending spending, Billing billing) {
    String cost = inWords(spending.cost(), billing);
    return spending.partial() ? atLeast(cost) : cost;
  }

  static String atLeast(String figure) {
    return Say.text("at least {0}", figure);
  }

  static String notMetered() {
    return Say.text("not metered");
  }

  public static String hours(double hours) {
    return hours > 0 && hours < 0.005 ? "<0.01" : decimal(BigDecimal.valueOf(hours), HOUR_DECIMALS);
  }

  /**
   * Such as +12%, by money or else by vcores. Empty if both are nothing, or only a price came or
   * went.
   */
  public static String change(Cost now, Cost before) {
    if ((now.amount() == null) != (before.amount() == null)
        && now.vcoreSeconds() == before.vcoreSeconds()) {
      return "";
    }
    if (before.nothing()) {
      return now.nothing() ? "" : Say.text("new||cost");
    }
    double ratio = ratio(now, before);
    long percent = Math.round((ratio - 1) * 100);
    return percent > MAX_PERCENT
        ? "×" + Words.number(Math.round(ratio))
        : String.format(Locale.ROOT, percent == 0 ? "%d%%" : "%+d%%", percent);
  }

  /** The part's size as a percentage of the whole's. */
  public static String percent(Cost part, Cost whole) {
    return whole.nothing() ? "" : percent(ratio(part, whole));
  }

  static String percent(double ratio) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * ratio);
  }

  static double ratio(Cost some, Cost other) {
    BigDecimal amount = some.amount();
    BigDecimal otherAmount = other.amount();
    if (amount != null && otherAmount != null && otherAmount.signum() != 0) {
      return amount.doubleValue() / otherAmount.doubleValue();
    }
    return other.vcoreSeconds() == 0
        ? (double) some.memoryMbSeconds() / Math.max(1, other.memoryMbSeconds())
        : (double) some.vcoreSeconds() / other.vcoreSeconds();
  }

  private static String decimal(BigDecimal number, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", number);
  }
}
