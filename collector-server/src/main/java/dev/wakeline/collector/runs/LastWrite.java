package dev.wakeline.collector.runs;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.events.WriteMode;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The last successful run that changed a dataset's data.
 *
 * @param rowsAfter how many rows it left in the whole dataset, if that follows from what it did
 */
public record LastWrite(
    String runId,
    Instant endedAt,
    String mode,
    @Nullable Long rows,
    @JsonIgnore @Nullable Long rowsAfter) {

  static LastWrite of(ResolvedRun run, Dataset dataset) {
    // With no write, the run was a LOAD that moved the dataset's files away.
    List<Write> writes =
        run.writes().stream().filter(any -> any.target().dataset().equals(dataset.id())).toList();
    Optional<Write> write = writes.stream().findFirst();
    return new LastWrite(
        run.reported().facts().getId(),
        Instant.ofEpochMilli(run.reported().endedAt()),
        write.map(run::modeOf).orElse(ResolvedRun.MOVE),
        rowsOf(run, writes),
        write
            .filter(
                last ->
                    !dataset.dropped()
                        && dataset.holdsWriteTo(last.reportedAs(), landedAt(run.reported(), last)))
            .map(last -> rowsAfter(run, last, writes))
            .orElse(null));
  }

  /** One statement may fill several of a dataset's shards or partitions. */
  private static @Nullable Long rowsOf(ResolvedRun run, List<Write> writes) {
    Map<Integer, Optional<Long>> byOutput = new HashMap<>();
    writes.forEach(write -> byOutput.put(write.output(), Optional.ofNullable(run.rowsOf(write))));
    return writes.isEmpty() || byOutput.containsValue(Optional.empty())
        ? null
        : byOutput.values().stream().mapToLong(Optional::orElseThrow).sum();
  }

  /** Spark drops the old table inside the statement that makes the new one. */
  private static long landedAt(ReportedRun run, Write write) {
    return run.output(write.output()).getPlanned().isPresent() ? run.endedAt() : run.startedAt();
  }

  private static @Nullable Long rowsAfter(ResolvedRun run, Write write, List<Write> all) {
    // A script may name the partitions that it wrote, and say nothing of the table's definition.
    boolean somePartitions =
        write.reportedAs().isTable()
            && write.partitions().count() > 0
            && run.reported().output(write.output()).getPlanned().isEmpty();
    if (!write.whole() || somePartitions || write.sharedLocation()) {
      return null;
    }
    if (write.mode() == WriteMode.TRUNCATE) {
      return 0L;
    }
    return write.mode() == WriteMode.OVERWRITE && all.size() == 1 ? run.rowsOf(write) : null;
  }
}
