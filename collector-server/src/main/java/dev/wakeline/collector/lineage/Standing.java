package dev.wakeline.collector.lineage;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Times;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where a producer's sources stand at one time. A pure function of its productions.
 *
 * @param basis the productions that the current sources come from, the newest first
 * @param attempted what only failed or partly captured runs have read since the last good one
 */
record Standing(List<Production> basis, Set<DatasetId> current, Set<DatasetId> attempted) {
  /** {@code lastJobRun} is as {@link JobRuns#last} gives it; {@code incomplete} is newest first. */
  static Standing of(List<Production> lastJobRun, List<Production> incomplete) {
    List<Production> basis =
        lastJobRun.isEmpty()
            // What a job was seen to read is true, even if it is never seen whole.
            ? incomplete.stream()
                .filter(run -> run.outcome() == Production.Outcome.PARTIAL)
                .limit(1)
                .toList()
            : lastJobRun;
    long since = basis.isEmpty() ? Times.BEGINNING : basis.get(0).time();
    Set<DatasetId> current = sourcesOf(basis.stream());
    Set<DatasetId> tried = sourcesOf(incomplete.stream().filter(run -> run.time() > since));
    return new Standing(basis, current, Sets.difference(tried, current).immutableCopy());
  }

  static Set<DatasetId> sourcesOf(Stream<Production> productions) {
    return productions.flatMap(production -> production.sources().stream()).collect(toSet());
  }

  /** Returns nothing for a source that was only ever tried, before the last good run. */
  Optional<EdgeState> stateOf(DatasetId source, boolean everCompleted) {
    if (current.contains(source)) {
      return Optional.of(EdgeState.CURRENT);
    }
    if (attempted.contains(source)) {
      return Optional.of(EdgeState.ATTEMPTED);
    }
    return everCompleted ? Optional.of(EdgeState.ENDED) : Optional.empty();
  }
}
