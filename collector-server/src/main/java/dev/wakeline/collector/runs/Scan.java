package dev.wakeline.collector.runs;

import dev.wakeline.collector.columns.RunColumns;
import dev.wakeline.events.Input;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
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

  static final Scan UNKNOWN = new Scan(null, null, null, List.of());

  /** For each of the run's reads. What an earlier statement read on its behalf is not known. */
  static Function<Read, Scan> of(ReportedRun run) {
    RunColumns columns = run.columns();
    IdentityHashMap<Input, Scan> own = new IdentityHashMap<>();
    for (int position = 0; position < columns.inputs().size(); position++) {
      Input input = columns.inputs().get(position);
      own.put(input, of(input, columns.usedColumns().get(position)));
    }
    return read ->
        read.inputs().stream()
            .map(input -> own.getOrDefault(input, UNKNOWN))
            .reduce(Scan::and)
            .orElseThrow();
  }

  private static Scan of(Input input, @Nullable List<String> columns) {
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

  private Scan and(Scan other) {
    return new Scan(
        columns == null || other.columns == null
            ? null
            : Stream.concat(columns.stream(), other.columns.stream()).distinct().toList(),
        sum(rows, other.rows),
        sum(bytes, other.bytes),
        Stream.concat(offsets.stream(), other.offsets.stream()).toList());
  }

  static @Nullable Long sum(@Nullable Long one, @Nullable Long other) {
    return one == null || other == null ? null : one + other;
  }
}
