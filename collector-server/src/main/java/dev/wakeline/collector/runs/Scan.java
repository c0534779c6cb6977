package dev.wakeline.collector.runs;

import dev.wakeline.events.Input;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run took from one dataset. Each is null when it is not known.
 *
 * @param columns all that the statement needs, directly or not
 */
record Scan(
    @Nullable List<String> columns,
    @Nullable Long rows,
    @Nullable Long bytes,
    List<RunView.Offsets> offsets) {

  static Scan of(Input input, @Nullable List<String> columns) {
    return new Scan(
        columns,
        input.getRows().orElse(null),
        input.getByteCount().orElse(null),
        input.getOffsets().stream()
            .map(
                range ->
                    new RunView.Offsets(
                        range.getPartition(),
                        range.getStart().orElse(null),
                        range.getEnd().orElse(null)))
            .toList());
  }

  /** Of a dataset that an earlier statement read on this run's behalf. */
  static Scan byAnotherRun() {
    return new Scan(null, null, null, List.of());
  }

  Scan and(Scan other) {
    return new Scan(
        columns == null || other.columns == null
            ? null
            : Stream.concat(columns.stream(), other.columns.stream()).distinct().toList(),
        sum(rows, other.rows),
        sum(bytes, other.bytes),
        Stream.concat(offsets.stream(), other.offsets.stream()).toList());
  }

  private static @Nullable Long sum(@Nullable Long one, @Nullable Long other) {
    return one == null || other == null ? null : one + other;
  }
}
