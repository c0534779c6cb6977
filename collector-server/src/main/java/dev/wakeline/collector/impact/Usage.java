package dev.wakeline.collector.impact;

import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.lineage.Rhythm;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A job's making of one target, a view, or a query that only reads.
 *
 * @param target null for a query
 * @param declaration set if it is known by that, and by no run
 * @param statements those of its last run, each after the steps that it rests on
 * @param named whether it has a name of its own, as a view has
 * @param jobName its scheduler's name for it, or the value of wakeline.job
 * @param lapse why it may never run again; null if nothing says so
 * @param periodic why a statement from before its last run counts, by its id
 */
record Usage(
    @Nullable Dataset target,
    String label,
    boolean named,
    @Nullable String user,
    @Nullable String lastRunId,
    @Nullable Instant lastRunAt,
    @Nullable Declaration declaration,
    List<List<Step>> statements,
    Rhythm rhythm,
    @Nullable String jobName,
    @Nullable String lapse,
    Map<String, String> periodic) {
  boolean only(Step.Kind kind) {
    return statements.stream().allMatch(steps -> steps.get(steps.size() - 1).kind() == kind);
  }

  boolean scheduled() {
    return named || rhythm.recurs();
  }
}
