package dev.wakeline.collector.cost;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Room that was taken up, and what it comes to. The amount is null if any of it has no price. */
public record StorageCost(double gibMonths, @Nullable BigDecimal amount) {
  public boolean nothing() {
    return gibMonths == 0;
  }
}
