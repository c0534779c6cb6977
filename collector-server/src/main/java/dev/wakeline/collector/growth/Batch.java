package dev.wakeline.collector.growth;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.runs.Transferred;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A dated partition with all that lies in it, or one turn of a table that has none. What is null is
 * not known.
 *
 * @param partition null for a turn
 * @param time such as 10:00, for one of several in a day
 * @param rows the figure to go by: one of the next two, as {@code basis} says
 * @param written by successful runs, less what they replaced
 * @param measured in the partition now or, for a turn, in the table after it
 * @param level null unless it is complete and has a usual
 * @param complete false while a run writes it, or more writes are usually still to come
 * @param writtenAt its last change
 * @param runId its last successful run, else its last
 * @param readyAt when it was first ready
 * @param readyAfterMillis the same from the start of its last day or, for what comes several times
 *     a day, from the end of its hour or the time of its turn
 * @param tookMillis the length of the successful runs that first made it ready
 * @param failedMillis that of the runs that failed before then
 * @param rewritten whether a run has changed it since
 */
public record Batch(
    String label,
    @Nullable String partition,
    LocalDate day,
    @Nullable String time,
    @Nullable Long rows,
    @Nullable Basis basis,
    @Nullable Long written,
    @Nullable Long measured,
    @Nullable UsualRows usual,
    @Nullable Level level,
    boolean complete,
    @Nullable Long bytes,
    @Nullable Transferred transfer,
    @Nullable Instant writtenAt,
    @Nullable String runId,
    @Nullable Instant readyAt,
    @Nullable Long readyAfterMillis,
    @Nullable Long tookMillis,
    long failedMillis,
    boolean rewritten) {

  /** Where a number of rows comes from. */
  public enum Basis {
    WRITTEN,
    MEASURED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** How a number of rows compares with the usual. */
  public enum Level {
    LOW,
    USUAL,
    HIGH;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** Whether nothing shows that it was ever written. */
  public boolean missing() {
    return writtenAt == null;
  }

  /** Whether it has too few rows, or none with nothing to say that this is usual. */
  public boolean fallsShort() {
    return level == Level.LOW || (level == null && complete && Objects.equals(rows, 0L));
  }
}
