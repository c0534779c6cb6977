package dev.wakeline.collector.catalog;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.runs.LastWrite;
import dev.wakeline.collector.sizes.TableSize;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows that all of a table had at some time. */
record RowCount(long rows, Instant at) {
  private static final Duration CLOCK_SLACK = Duration.ofSeconds(2);

  /** A write's own count holds until the files are found to have changed after it. */
  static Optional<RowCount> latestOf(Optional<LastWrite> write, Optional<TableSize> size) {
    Optional<RowCount> measured =
        size.filter(known -> known.rows() != null)
            .map(
                known ->
                    new RowCount(requireNonNull(known.rows()), requireNonNull(known.measuredAt())));
    Optional<RowCount> written =
        write
            .filter(last -> last.rowsAfter() != null)
            .map(last -> new RowCount(requireNonNull(last.rowsAfter()), last.endedAt()))
            .filter(count -> size.filter(count::isBeliedBy).isEmpty());
    return Stream.of(measured, written)
        .flatMap(Optional::stream)
        .max(Comparator.comparing(RowCount::at));
  }

  /** Files that were taken away with their folder leave no time behind. */
  private boolean isBeliedBy(TableSize size) {
    Instant changed = size.modifiedAt();
    Instant measured = size.measuredAt();
    boolean noFiles = Objects.equals(size.files(), 0L) && measured != null && measured.isAfter(at);
    return (noFiles && rows > 0) || (changed != null && changed.isAfter(at.plus(CLOCK_SLACK)));
  }
}
