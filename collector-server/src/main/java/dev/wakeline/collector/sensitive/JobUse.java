package dev.wakeline.collector.sensitive;

import com.google.common.base.Strings;
import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.lineage.ColumnFlow;
import dev.wakeline.collector.lineage.Job;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a job does with a column, and to what end. A view or a declaration has no engine, user, run
 * or time.
 */
public record JobUse(
    Passage passage,
    Place into,
    Job job,
    @Nullable String engine,
    @Nullable String user,
    @Nullable String lastRunId,
    @Nullable Instant lastAt) {
  static JobUse of(ColumnFlow flow, Place into) {
    return new JobUse(
        flow.passage(),
        into,
        flow.job(),
        Strings.emptyToNull(flow.engine()),
        Strings.emptyToNull(flow.user()),
        Strings.emptyToNull(flow.lastRunId()),
        flow.stores() ? Instant.ofEpochMilli(flow.last()) : null);
  }
}
