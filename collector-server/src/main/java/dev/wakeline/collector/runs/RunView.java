package dev.wakeline.collector.runs;

import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run as the API and the pages show it.
 *
 * @param unconfirmed whether it is running only in that no end came, and its source is gone
 * @param taskMillis null when the engine gave none
 */
public record RunView(
    String id,
    String engine,
    String status,
    boolean unconfirmed,
    @Nullable String operation,
    @Nullable String runtime,
    String cluster,
    @Nullable String user,
    @Nullable String serviceUser,
    @Nullable String clientAddress,
    @Nullable String queue,
    @Nullable String job,
    @Nullable String sessionId,
    @Nullable String database,
    Instant startedAt,
    @Nullable Instant endedAt,
    @Nullable String statement,
    @Nullable String statementOmitted,
    @Nullable String failure,
    List<InputView> inputs,
    List<OutputView> outputs,
    @Nullable Long taskMillis,
    List<String> jobIds,
    List<String> applicationIds,
    List<String> partialReasons,
    boolean selfReported,
    String sourceId,
    String host) {

  private static final Set<String> MODES_WITH_ROWS = Set.of("append", "overwrite", "update");

  /** Whether an output of this mode has a number of rows, known or not. */
  public static boolean writesRows(String mode) {
    return MODES_WITH_ROWS.contains(mode);
  }

  /** {@code urn} is the dataset's name today; {@code reportedAs} is what the run called it. */
  public record InputView(
      Urn urn,
      int incarnation,
      Urn reportedAs,
      List<String> partitions,
      int partitionCount,
      boolean throughView,
      boolean throughTemporaryTable) {}

  /** {@code rows} is what this run wrote, or null when that is not known. */
  public record OutputView(
      Urn urn,
      int incarnation,
      Urn reportedAs,
      String mode,
      @Nullable Long rows,
      List<String> partitions,
      int partitionCount,
      boolean sharedLocation,
      List<ColumnView> columns) {}

  /** {@code sources} is null when the column's sources are not known. */
  public record ColumnView(String name, @Nullable List<ColumnSource> sources) {}

  /** A column whose values flow into another. */
  public record ColumnSource(Urn urn, String column) {}
}
