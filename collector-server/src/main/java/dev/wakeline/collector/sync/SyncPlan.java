package dev.wakeline.collector.sync;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A DataX job file, with all that its user should know.
 *
 * @param variables those that the job needs a value for
 * @param createTable a target that matches the source, whether or not there is one
 * @param addPartition to be run before the job, since DataX makes no folder
 * @param tables how many of MySQL's tables it reads or writes
 */
public record SyncPlan(
    Urn from,
    Urn to,
    boolean targetExists,
    JsonNode job,
    List<String> variables,
    @Nullable String createTable,
    @Nullable String addPartition,
    List<Note> notes,
    List<Column> columns,
    List<Setting> settings,
    int tables,
    List<Move> moves,
    @Nullable LastJob lastJob) {

  /** {@code subjects} are the columns, tables or values that it is about. */
  public record Note(boolean warning, String text, List<String> subjects) {}

  /** A type is null on the side that lacks the column. */
  public record Column(
      String name, @Nullable String sourceType, @Nullable String targetType, Fate fate) {}

  /** What the job does with a column. */
  public enum Fate {
    COPIED,
    /** It is copied, and a warning names it. */
    AT_RISK,
    NOT_COPIED,
    LEFT_EMPTY,
    /** Its value is that in the partition's path. */
    PARTITION;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** One of the job's settings, as a person would type it, and how it is known. */
  public record Setting(String name, String value, Origin origin) {}

  /** Where a setting's value is from. */
  public enum Origin {
    TABLE,
    GIVEN,
    LAST_JOB,
    DEFAULT,
    UNKNOWN;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * The first of some tables that went between the same two servers.
   *
   * @param made false while the cut-over is still to come
   */
  public record Move(Urn from, Urn to, @Nullable Instant date, boolean made, int tables) {}

  /**
   * The job last seen between the two, and how this one differs.
   *
   * @param detailed false if its agent told only its tables and paths
   */
  public record LastJob(
      String runId,
      Instant startedAt,
      boolean succeeded,
      @Nullable String file,
      boolean detailed,
      List<Change> changes) {}

  /** A side is null where that job has no such thing. */
  public record Change(
      String what, @Nullable String name, @Nullable String before, @Nullable String after) {}
}
