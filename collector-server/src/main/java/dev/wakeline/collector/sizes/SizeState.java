package dev.wakeline.collector.sizes;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a dataset's measurements have come to. Times are those of their starts.
 *
 * @param sweptAt of the last attempt to measure all of its files
 * @param confirmedAt of the last such attempt that succeeded
 * @param measuredAt of the last measurement of any kind that succeeded
 * @param complete whether the known parts are all that it has
 * @param failure of the last measurement, and of the last sweep until another succeeds
 */
record SizeState(
    @Nullable Long sweptAt,
    @Nullable Long confirmedAt,
    @Nullable Long measuredAt,
    boolean complete,
    Sums sums,
    @Nullable String failure) {
  private static final Duration SWEEP = Duration.ofDays(1);
  private static final Duration RETRY = Duration.ofHours(1);

  static final SizeState NONE = new SizeState(null, null, null, false, Sums.NONE, null);

  static Optional<SizeState> of(DatasetId dataset, Sql sql) {
    return sql.first(
        "SELECT json FROM size_states WHERE dataset = ?",
        row -> Json.read(row.text(), SizeState.class),
        dataset);
  }

  /** {@code applied} is the start of the last measurement. */
  long sweepDue(long applied) {
    if (sweptAt == null) {
      return Times.BEGINNING;
    }
    return failure == null
        ? sweptAt + SWEEP.toMillis()
        : Math.min(sweptAt + SWEEP.toMillis(), applied + RETRY.toMillis());
  }

  boolean sweepFailed() {
    return !Objects.equals(sweptAt, confirmedAt);
  }
}
