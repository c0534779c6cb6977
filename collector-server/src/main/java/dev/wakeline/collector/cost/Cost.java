package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** An allocation, and what it comes to. The amount is null if any of it has no price. */
public record Cost(long vcoreSeconds, long memoryMbSeconds, @Nullable BigDecimal amount) {

  /** By money, or where there is none by vcores, and then by memory. */
  public static final Comparator<Cost> SIZE =
      Comparator.comparing((Cost cost) -> requireNonNullElse(cost.amount, BigDecimal.ZERO))
          .thenComparingLong(Cost::vcoreSeconds)
          .thenComparingLong(Cost::memoryMbSeconds);

  public double vcoreHours() {
    return vcoreSeconds / Price.SECONDS_AN_HOUR;
  }

  public double gibHours() {
    return memoryMbSeconds / Price.MB_SECONDS_A_GIB_HOUR;
  }

  public boolean nothing() {
    return vcoreSeconds == 0 && memoryMbSeconds == 0;
  }

  /** Whether it is neither usage nor money. */
  public boolean free() {
    return nothing() && (amount == null || amount.signum() == 0);
  }

  /** Rounded so as to agree with a whole that was rounded up or down to fit a total. */
  Cost asPartOf(Cost whole) {
    boolean within = vcoreSeconds <= whole.vcoreSeconds && memoryMbSeconds <= whole.memoryMbSeconds;
    if (amount == null || whole.amount == null || !within) {
      return this;
    }
    return minus(whole).nothing()
        ? whole
        : new Cost(vcoreSeconds, memoryMbSeconds, amount.min(whole.amount));
  }

  public Cost plus(Cost other) {
    return new Cost(
        vcoreSeconds + other.vcoreSeconds,
        memoryMbSeconds + other.memoryMbSeconds,
        amount == null || other.amount == null ? null : amount.add(other.amount));
  }

  public Cost minus(Cost other) {
    return plus(other.negated());
  }

  Cost negated() {
    return new Cost(-vcoreSeconds, -memoryMbSeconds, amount == null ? null : amount.negate());
  }
}
