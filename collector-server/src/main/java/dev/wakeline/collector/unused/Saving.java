package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.cost.Cost;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What would no longer be spent in 30 days.
 *
 * @param compute what the jobs that still run were measured to cost
 * @param perhaps what they cost besides by an estimated split, which is not counted
 * @param bytes of the files that nothing else holds; null if none of the tables is measured
 * @param storage null, like {@code amount}, where there is no price
 * @param amount the compute and the storage, as far as each has a price
 * @param partial whether a job is not metered, a size not known or a part without a price, so that
 *     more may be saved
 */
public record Saving(
    Cost compute,
    Cost perhaps,
    @Nullable Long bytes,
    @Nullable BigDecimal storage,
    @Nullable BigDecimal amount,
    boolean partial) {
  static final Comparator<Saving> BY_BYTES =
      Comparator.comparingLong(saving -> requireNonNullElse(saving.bytes, 0L));

  /** By money, or where there is none by vcores, and then by bytes. */
  static final Comparator<Saving> BY_MONEY =
      Comparator.comparing((Saving saving) -> requireNonNullElse(saving.amount, BigDecimal.ZERO))
          .thenComparingLong(saving -> saving.compute.vcoreSeconds())
          .thenComparing(BY_BYTES);

  Saving plus(Saving other) {
    return new Saving(
        compute.plus(other.compute),
        perhaps.plus(other.perhaps),
        sum(bytes, other.bytes, Long::sum),
        sum(storage, other.storage, BigDecimal::add),
        sum(amount, other.amount, BigDecimal::add),
        partial || other.partial);
  }

  /** In place of a sum of rounded parts. */
  Saving withStorage(@Nullable BigDecimal whole) {
    return amount == null || storage == null || whole == null
        ? this
        : new Saving(compute, perhaps, bytes, whole, amount.subtract(storage).add(whole), partial);
  }

  /** Of those that are known. */
  static <T> @Nullable T sum(@Nullable T one, @Nullable T other, BinaryOperator<T> add) {
    if (one == null || other == null) {
      return one == null ? other : one;
    }
    return add.apply(one, other);
  }
}
