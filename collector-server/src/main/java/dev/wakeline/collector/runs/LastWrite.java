package dev.wakeline.collector.runs;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.base.Ascii;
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

  static LastWrite of(ReportedRun run, Write write) {
    return new LastWrite(
        run.facts().getId(),
        Instant.ofEpochMilli(run.endedAt()),
        Ascii.toLowerCase(write.mode().name()),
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
