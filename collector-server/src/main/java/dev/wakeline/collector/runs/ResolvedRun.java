package dev.wakeline.collector.runs;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.events.WriteMode;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A run with its names resolved to datasets.
 *
 * @param viewSources for each view that the run read, what that view's own query reads
 * @param internalMove whether it only moved a dataset's data into place, as a swap's rename does
 * @param partialReasons why reads or writes may be missing
 */
public record ResolvedRun(
    ReportedRun reported,
    List<Read> reads,
    List<Write> writes,
    Map<DatasetId, Set<DatasetId>> viewSources,
    boolean internalMove,
    List<String> partialReasons) {

  boolean changedData(Write write) {
    return reported.succeeded()
        && !internalMove
        && write.mode() != WriteMode.METADATA
        && write.mode() != WriteMode.DEFINE_VIEW;
  }
}
