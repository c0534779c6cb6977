package dev.wakeline.collector.unused;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of the ranking.
 *
 * @param counts how many tables have each verdict
 * @param saving that of all the unused items that the query takes; null if there is none
 * @param costPeriod the days whose cost stands for the next 30
 */
public record UnusedTables(
    Window window,
    Counts counts,
    @Nullable Saving saving,
    Period costPeriod,
    @JsonUnwrapped Billing billing,
    List<ReadCoverage> coverage,
    List<Item> items,
    @Nullable String next) {
  /** By verdict. */
  public record Counts(long unused, long unknown, long tooNew, long used) {
    public long of(Verdict verdict) {
      return switch (verdict) {
        case UNUSED -> unused;
        case UNKNOWN -> unknown;
        case TOO_NEW -> tooNew;
        case USED -> used;
      };
    }
  }

  /**
   * A table, or a chain of tables that can only go together.
   *
   * @param urn that of its first table
   * @param tables the first few of {@code tableCount}, those that feed nothing first
   * @param saving null if it is used
   */
  public record Item(
      Urn urn, Verdict verdict, @Nullable Saving saving, int tableCount, List<TableUse> tables) {}
}
