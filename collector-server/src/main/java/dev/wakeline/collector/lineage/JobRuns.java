package dev.wakeline.collector.lineage;

import com.google.common.collect.Streams;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which statements make up one run of a job. Every list here has the newest first. */
final class JobRuns {
  /** Statements further apart than this belong to different runs of their job. */
  static final long MAX_PAUSE_MILLIS = Duration.ofHours(1).toMillis();

  private JobRuns() {}

  /**
   * The statements of the job's last run whose data is still in the target. Reads the productions
   * only as far as it must.
   */
  static List<Production> last(Job job, Iterator<Production> productions) {
    if (!productions.hasNext()) {
      return List.of();
    }
    Production latest = productions.next();
    if (job.kind() == Job.Kind.STATEMENT) {
      return List.of(latest);
    }
    if (latest.emptiedBy() != null) {
      return Stream.concat(Stream.of(latest), Streams.stream(productions))
          .takeWhile(append -> Objects.equals(append.emptiedBy(), latest.emptiedBy()))
          .toList();
    }
    List<Production> series = seriesUpTo(latest, productions);
    List<Production> ofItsSession =
        series.stream().takeWhile(earlier -> earlier.session().equals(latest.session())).toList();
    boolean appendsToAnOverwrite =
        ofItsSession.stream().noneMatch(Production::replaces)
            && series.get(series.size() - 1).replaces();
    return appendsToAnOverwrite ? series : notOverwritten(ofItsSession);
  }

  /** The statements of a scheduler's attempt whose data is still in the target. */
  static List<Production> ofOneAttempt(List<Production> statements) {
    List<Production> kept = new ArrayList<>();
    String emptiedBy = null;
    for (Production statement : statements) {
      if (emptiedBy != null && !emptiedBy.equals(statement.emptiedBy())) {
        break;
      }
      kept.add(statement);
      emptiedBy = statement.emptiedBy();
      if (statement.replaces() && statement.whole()) {
        break;
      }
    }
    return notOverwritten(kept);
  }

  /** Goes back to a long pause, or to an overwrite of the whole target or from another session. */
  private static List<Production> seriesUpTo(Production latest, Iterator<Production> earlier) {
    List<Production> series = new ArrayList<>(List.of(latest));
    Production oldest = latest;
    while (!(oldest.replaces() && (oldest.whole() || !oldest.session().equals(latest.session())))
        && earlier.hasNext()) {
      Production before = earlier.next();
      if (oldest.startedAt() - before.time() > MAX_PAUSE_MILLIS) {
        break;
      }
      series.add(before);
      oldest = before;
    }
    return series;
  }

  static List<Production> notOverwritten(List<Production> statements) {
    List<Production> kept = new ArrayList<>();
    Set<String> overwritten = new HashSet<>();
    for (Production statement : statements) {
      if (statement.partitions().isEmpty() || !overwritten.containsAll(statement.partitions())) {
        kept.add(statement);
      }
      if (statement.replaces()) {
        overwritten.addAll(statement.partitions());
      }
    }
    return kept;
  }
}
