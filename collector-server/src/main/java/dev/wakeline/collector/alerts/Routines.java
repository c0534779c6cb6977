package dev.wakeline.collector.alerts;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Range;
import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.changes.Differences;
import dev.wakeline.collector.changes.Rule;
import dev.wakeline.collector.changes.Verdicts;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Report;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.lineage.Makers;
import dev.wakeline.collector.runs.Fates;
import dev.wakeline.collector.runs.JobNames;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.events.WriteMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out from a table's past, and from its runs, whether a change is part of its usual life. */
final class Routines {
  /** Long enough to have seen a monthly job twice. */
  private static final long MEMORY_MILLIS = Duration.ofDays(70).toMillis();

  /** Changes closer together than this are one occasion. */
  private static final long APART_MILLIS = Duration.ofMinutes(30).toMillis();

  private static final long MAX_FILL_MILLIS = Duration.ofHours(24).toMillis();
  private static final long SKEW_MILLIS = Trust.MAX_SKEW.toMillis();
  private static final int OCCASIONS_OF_A_HABIT = 2;
  private static final int RUNS_LOOKED_AT = 20;

  /** A day's hourly partitions. */
  private static final int FEW_PARTITIONS = 24;

  /** How many times its usual number a habit may drop. */
  private static final int USUAL_SPREAD = 10;

  private final Clock clock;
  private final ChangeLog log;
  private final Verdicts verdicts;
  private final Differences differences;
  private final RunFacts runs;
  private final Makers makers;
  private final Fates fates;
  private final Executions executions;
  private final Datasets datasets;

  Routines(Sql sql, Clock clock) {
    this.clock = clock;
    this.log = new ChangeLog(sql);
    this.verdicts = new Verdicts(sql);
    this.differences = new Differences(sql);
    this.runs = new RunFacts(sql);
    this.makers = new Makers(sql);
    this.executions = new Executions(sql);
    this.fates = new Fates(sql, clock);
    this.datasets = new Datasets(sql);
  }

  /** Whether the table has come back from this before, or the job that makes it did it. */
  boolean isLikelyToComeBack(Change change) {
    Range<Long> past = before(change.time() - APART_MILLIS);
    boolean habit =
        change.kind() == Change.Kind.TRUNCATED
            ? log.between(change.name(), change.kind(), past, RUNS_LOOKED_AT).stream()
                .anyMatch(
                    earlier ->
                        verdicts
                            .on(earlier)
                            .map(Verdicts.Verdict::rule)
                            .equals(Optional.of(Rule.REFILLED)))
            : !log.between(change.name(), Change.Kind.REPLACED, past, 1).isEmpty();
    return habit || isByAMaker(change);
  }

  /**
   * How long a table that a poll found dropped may be away, by its last times; 0 with no such
   * habit. No run tells here that it is being made anew.
   */
  long usualAbsenceMillis(Change change) {
    if (change.finding().isEmpty()) {
      return 0;
    }
    Range<Long> past = before(change.time());
    List<Change> drops =
        log.between(change.name(), Change.Kind.DROPPED, past, OCCASIONS_OF_A_HABIT);
    List<Change> returns =
        log.between(change.name(), Change.Kind.REPLACED, past, OCCASIONS_OF_A_HABIT);
    if (Math.min(drops.size(), returns.size()) < OCCASIONS_OF_A_HABIT
        || drops.stream().anyMatch(drop -> drop.setting() != Change.Setting.CAME_BACK)) {
      return 0;
    }
    long shortest =
        Streams.zip(drops.stream(), returns.stream(), (drop, back) -> back.time() - drop.time())
            .reduce(Long.MAX_VALUE, Math::min);
    return Longs.constrainToRange(2 * shortest, 0, MAX_FILL_MILLIS);
  }

  /** The scheduler's job that made the change, if that job makes the table. */
  Optional<SchedulerJob> ownSchedulerJob(Change change) {
    return runs.find(Actor.of(change).runId())
        .flatMap(Run::getSchedulerJob)
        .filter(job -> isByAMaker(change));
  }

  /** When the job was over for good. After a failure it may be tried again, while its flow runs. */
  Optional<Instant> endOf(SchedulerJob job, Change change) {
    return executions
        .of(job, change.name().authority())
        .flatMap(
            execution ->
                job.getJob().stream()
                    .flatMap(path -> executions.attemptsOf(execution, path).stream())
                    .filter(
                        attempt ->
                            attempt.state() == ExecutionState.SUCCEEDED
                                && attempt.number() >= job.getAttempt().orElse(0))
                    .flatMap(attempt -> Stream.ofNullable(attempt.endedAt()))
                    .findFirst()
                    .or(() -> Optional.ofNullable(execution.endedAt())));
  }

  /**
   * Many teams share one account, so a named job that has no part in the table is another's too.
   */
  boolean isAnothersReader(Impact.Job reader, Change change) {
    if (reader.declaration() != null) {
      return reader.depth() == 1 && !jobOf(change).equals(Optional.of(reader.declaration()));
    }
    Optional<String> job = jobOf(reader.runId());
    if (change.finding().isPresent()) {
      // Nobody knows who did it, and most likely it was whoever makes the table.
      return reader.scheduled()
          && reader.depth() == 1
          && !makers.include(datasetOf(change), job, reader.user());
    }
    return reader.scheduled()
        && reader.depth() == 1
        && (!Objects.equals(reader.user(), change.user())
            || (job.isPresent()
                && !job.equals(jobOf(change))
                && !makers.include(datasetOf(change), job, null)));
  }

  private boolean isByAMaker(Change change) {
    return makers.include(datasetOf(change), jobOf(change), change.user());
  }

  private Optional<String> jobOf(Change change) {
    return jobOf(Actor.of(change).runId());
  }

  private Optional<String> jobOf(@Nullable String runId) {
    return runs.find(runId).flatMap(JobNames::of);
  }

  boolean isBeingRefilled(Change change) {
    return clock.millis() - change.receivedAt() < MAX_FILL_MILLIS
        && fillsAfter(change).map(fates::of).anyMatch(fate -> fate.isOpen() && !fate.unconfirmed());
  }

  boolean wasRefilled(Change change) {
    return fillsAfter(change)
        .anyMatch(run -> run.succeeded() && run.endedAt() - change.time() < MAX_FILL_MILLIS);
  }

  /** The same user's runs that would undo the change. */
  private Stream<ReportedRun> fillsAfter(Change change) {
    Optional<String> user = Optional.ofNullable(change.user());
    long time = change.nearestReport().orElseThrow().startedAt();
    return runs.latestFills(datasetOf(change), RUNS_LOOKED_AT).stream()
        .filter(run -> run.facts().getStatus() == RunStatus.RUNNING || run.endedAt() > time)
        .filter(
            run ->
                run.facts().getOutputs().stream()
                    .anyMatch(output -> undoes(output, change.kind(), run.startedAt() >= time)))
        .filter(
            run ->
                run.facts().getUser().equals(user)
                    || (change.witness() == null
                        && change.confirmed()
                        && run.facts().getServiceUser().equals(user)));
  }

  /** An overwrite may itself be what emptied the table or its partitions. */
  private static boolean undoes(Output output, Change.Kind kind, boolean beganAfter) {
    return switch (kind) {
      case TRUNCATED -> beganAfter || output.getMode() == WriteMode.OVERWRITE;
      case PARTITIONS_DROPPED ->
          output.getMode() == WriteMode.OVERWRITE && !isForOnePartition(output);
      default -> output.getPlanned().isPresent();
    };
  }

  private static boolean isForOnePartition(Output output) {
    int keys = output.getDefinition().map(table -> table.getPartitionColumns().size()).orElse(0);
    return output
        .getStaticPartition()
        .filter(name -> CharMatcher.is('=').countIn(name) >= keys)
        .isPresent();
  }

  /** Spark makes the table of a CTAS first, and drops it if the query fails. */
  boolean cleansUpAfterAFailure(Change drop) {
    Long createdAt = datasets.get(datasetOf(drop)).createdAt();
    return createdAt != null
        && runs.latestFills(datasetOf(drop), RUNS_LOOKED_AT).stream()
            .anyMatch(
                run ->
                    run.facts().getStatus() == RunStatus.FAILED
                        && run.startedAt() <= createdAt
                        && drop.time() <= run.endedAt() + Report.SLACK.toMillis());
  }

  boolean isUsualMove(Change change) {
    List<Change> latest =
        log.between(
            change.name(), change.kind(), before(change.time() + 1), OCCASIONS_OF_A_HABIT + 1);
    return latest.size() > OCCASIONS_OF_A_HABIT
        && latest.stream()
            .allMatch(move -> Objects.equals(move.user(), change.user()) && onlyMoves(move))
        && change.time() - latest.get(OCCASIONS_OF_A_HABIT).time() > APART_MILLIS;
  }

  private boolean onlyMoves(Change change) {
    return differences.of(change).stream()
        .filter(difference -> !difference.onlyDescribes())
        .map(Difference::kind)
        .toList()
        .equals(List.of(Difference.Kind.LOCATION));
  }

  /** All that its user dropped or truncated on this occasion. */
  long partitionsRemovedWith(Change drop) {
    Range<Long> around = Range.closed(drop.time() - SKEW_MILLIS, drop.time() + SKEW_MILLIS);
    Report nearest = drop.nearestReport().orElseThrow();
    // A hook may count a pattern as one, and the metastore may see all users as one service.
    return Math.max(
        log.partitionsRemoved(drop, nearest, around).partitions(),
        log.partitionsRemoved(
                drop,
                requireNonNull(drop.report()),
                Range.closed(nearest.startedAt(), Math.max(nearest.time(), drop.time())))
            .partitions());
  }

  boolean isUsualDrop(Change drop, long partitions) {
    return partitions <= FEW_PARTITIONS
        || jobOf(drop).isPresent()
        || isByAMaker(drop)
        || wasRefilled(drop)
        || isBeingRefilled(drop)
        || isHabit(drop, partitions);
  }

  private boolean isHabit(Change drop, long partitions) {
    Report like = drop.nearestReport().orElseThrow();
    long time = drop.time();
    for (int occasion = 0; occasion < OCCASIONS_OF_A_HABIT; occasion++) {
      time = log.partitionsRemoved(drop, like, before(time - APART_MILLIS)).lastAt();
      if (log.partitionsRemoved(drop, like, Range.closed(time - SKEW_MILLIS, time)).partitions()
              * USUAL_SPREAD
          < partitions) {
        return false;
      }
    }
    return true;
  }

  private static Range<Long> before(long time) {
    return Range.closed(time - MEMORY_MILLIS, time - 1);
  }

  private static DatasetId datasetOf(Change change) {
    return requireNonNull(change.dataset());
  }
}
