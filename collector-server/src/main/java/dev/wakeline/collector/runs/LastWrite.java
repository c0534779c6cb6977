package dev.wakeline.collector.runs;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wakeline.events.WriteMode;
import java.time.Instant;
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

  static LastWrite of(ResolvedRun run, Write write) {
    return new LastWrite(
        run.reported().facts().getId(),
        Instant.ofEpochMilli(run.reported().endedAt()),
        run.modeOf(write),
        write.rows(),
        rowsAfter(write));
  }

  private static @Nullable Long rowsAfter(Write write) {
    if (!write.whole() || !write.reportedAs().isTable() || write.sharedLocation()) {
      return null;
    }
    if (write.mode() == WriteMode.TRUNCATE) {
      return 0L;
    }
    return write.mode() == WriteMode.OVERWRITE ? write.rows() : null;
  }
}
