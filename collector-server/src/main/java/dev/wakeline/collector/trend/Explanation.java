package dev.wakeline.collector.trend;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.timeline.Entry;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a table cost what it did on one day, against its usual.
 *
 * @param usual the median of its last days with usage; null if there is none, like the rise
 * @param causes they add up to the rise, and that which explains the most comes first
 * @param firstDearRun null unless the day was the dearer, like {@code usualRun}, its like on the
 *     usual day
 * @param partitionsRead by those two runs, the largest growth first
 * @param changes to how it is written, since the usual day
 */
public record Explanation(
    Urn urn,
    int incarnation,
    @JsonUnwrapped Billing billing,
    Day day,
    @Nullable Day usual,
    @Nullable Cost rise,
    List<Portion> causes,
    @Nullable Sample firstDearRun,
    @Nullable Sample usualRun,
    List<PartitionsRead> partitionsRead,
    List<Entry> changes,
    List<String> caveats) {
  /** One day's metered runs. The last two are null when the rows are not known. */
  public record Day(
      LocalDate day,
      Cost cost,
      int runs,
      int failedRuns,
      int backfillRuns,
      @Nullable Long rows,
      @Nullable Cost perMillionRows) {}

  /** A cause's part of the rise, which may be below zero. */
  public record Portion(Cause cause, @JsonUnwrapped Cost cost) {}

  /** One run, with what the table paid for it on that day. */
  public record Sample(
      String runId,
      LocalDate day,
      Instant startedAt,
      @Nullable String user,
      StoredText through,
      boolean failed,
      Cost cost) {}

  /** A count is null if the run did not read the dataset, or named no partition of it. */
  public record PartitionsRead(Urn urn, @Nullable Integer before, @Nullable Integer after) {
    int growth() {
      return requireNonNullElse(after, 0) - requireNonNullElse(before, 0);
    }
  }
}
