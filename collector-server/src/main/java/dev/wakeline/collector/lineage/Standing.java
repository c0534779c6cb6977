package dev.wakeline.collector.lineage;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Times;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a producer's sources stand at one time. A pure function of its productions.
 *
 * @param last the newest production that the current sources come from
 * @param attempted what only failed or partly captured runs have read since the last good one
 */
record Standing(@Nullable Production last, Set<DatasetId> current, Set<DatasetId> attempted) {
  /** Statements further apart than this belong to different runs of their job. */
  private static final long MAX_PAUSE_MILLIS = Duration.ofHours(1).toMillis();

  /** {@code lastJobRun} is as {@link #lastJobRun} gives it; {@code incomplete} is newest first. */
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
    return new Standing(
        Iterables.getFirst(basis, null), current, Sets.difference(tried, current).immutableCopy());
  }

  /**
   * The statements of the job's last run whose data is still in the target, the newest first. Reads
   * the complete productions, which come newest first, only as far as it must.
   */
  static List<Production> lastJobRun(Job job, Iterator<Production> complete) {
    List<Production> kept = new ArrayList<>();
    // Appends from other sessions: they count only if they build on an overwrite just before.
    List<Production> strays = new ArrayList<>();
    Set<String> replaced = new HashSet<>();
    Production newer = null;
    while (complete.hasNext()) {
      Production next = complete.next();
      if (newer != null && kept.get(0).emptiedBy() != null) {
        // A refill is all the appends since the table was emptied, and nothing else.
        if (!Objects.equals(next.emptiedBy(), kept.get(0).emptiedBy())) {
          break;
        }
        kept.add(next);
        continue;
      }
      if (newer != null && newer.startedAt() - next.time() > MAX_PAUSE_MILLIS) {
        break;
      }
      newer = next;
      boolean otherSession = !kept.isEmpty() && !next.session().equals(kept.get(0).session());
      if (otherSession || !strays.isEmpty()) {
        if (kept.stream().anyMatch(Production::replaces)) {
          break;
        }
        strays.add(next);
        if (next.replaces()) {
          kept.addAll(strays);
          break;
        }
        continue;
      }
      if (next.partitions().isEmpty() || !replaced.containsAll(next.partitions())) {
        kept.add(next);
      }
      if (next.replaces()) {
        replaced.addAll(next.partitions());
      }
      if ((next.replaces() && next.whole()) || job.kind() == Job.Kind.STATEMENT) {
        break;
      }
    }
    return kept;
  }

  private static Set<DatasetId> sourcesOf(Stream<Production> productions) {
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
