package dev.wakeline.collector.metrics;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.runs.LastWrite;
import dev.wakeline.collector.runs.RunView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column that holds a metric, as a newcomer needs to know it.
 *
 * @param incarnation null if the catalog does not know the table
 * @param watermark the table's newest partition with data
 * @param builds one for each statement that fills it
 * @param origins the farthest columns upstream that its values are known to come from
 * @param originsComplete false if the trace met unknown sources or its limit
 */
public record HoldingColumn(
    Urn urn,
    @Nullable Integer incarnation,
    String column,
    PinnedColumn.State state,
    @Nullable String type,
    @Nullable String comment,
    @Nullable LastWrite lastWrite,
    @Nullable String watermark,
    List<Build> builds,
    List<RunView.ColumnSource> origins,
    boolean originsComplete) {
  /**
   * How one statement fills the column.
   *
   * @param unknownBecause set if its sources could not be worked out
   * @param schedulerJob null unless a scheduler started the last run
   */
  public record Build(
      @Nullable StoredText expression,
      @Nullable String unknownBecause,
      List<Clause> clauses,
      ColumnTrace.Evidence evidence,
      RunView.@Nullable Scheduled schedulerJob) {}

  /** It decides which rows count. */
  public record Clause(Derivation.Kind kind, @Nullable StoredText expression) {}

  public boolean gone() {
    return state != PinnedColumn.State.PRESENT;
  }
}
