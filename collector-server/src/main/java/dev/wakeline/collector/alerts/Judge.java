package dev.wakeline.collector.alerts;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.changes.Differences;
import dev.wakeline.collector.changes.Rule;
import dev.wakeline.collector.changes.Verdicts;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.impact.ImpactAnalysis;
import dev.wakeline.collector.impact.MetricsAtRisk;
import dev.wakeline.collector.impact.Proposal;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.sources.Sources;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides whether a change waits, stays quiet or alerts. It only reads. */
final class Judge {
  private static final Logger LOG = LoggerFactory.getLogger(Judge.class);
  private static final Set<String> HOOKS = Set.of("hive-hook", "spark-listener");
  private static final long RECHECK_MILLIS = Duration.ofSeconds(30).toMillis();

  private final Sql sql;
  private final Clock clock;
  private final Routines routines;
  private final Alerts alerts;
  private final Rollouts rollouts;

  Judge(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.routines = new Routines(sql, clock);
    this.alerts = new Alerts(sql);
    this.rollouts = new Rollouts(sql);
  }

  Ruling ruleOn(Change change) {
    if (new ChangeLog(sql).isEcho(change)) {
      return new Ruling.Forget();
    }
    Optional<Long> told =
        new Verdicts(sql)
            .alertOfWitness(change)
            .or(() -> alerts.ofSameOccasion(change))
            .or(() -> new FoundAlerts(sql).tellingOf(change));
    if (told.isPresent()) {
      return new Ruling.Join(told.get());
    }
    if (change.kind() == Change.Kind.TRUNCATED && routines.wasRefilled(change)) {
      return new Ruling.Suppress(Rule.REFILLED);
    }
    long until = waitsUntil(change);
    return until > clock.millis() ? new Ruling.Wait(until) : weigh(change);
  }

  private long waitsUntil(Change change) {
    long until = expectsSecondReport(change) ? change.receivedAt() + Waits.BRIEF_MILLIS : 0;
    if (Waits.removes(change) && change.kind() != Change.Kind.PARTITIONS_DROPPED) {
      if (routines.isLikelyToComeBack(change)) {
        until = Math.max(until, heldUntil(change) + routines.usualAbsenceMillis(change));
      }
      if (routines.isBeingRefilled(change)) {
        until = Math.max(until, clock.millis() + RECHECK_MILLIS);
      }
    }
    return until;
  }

  /** To the end of the grace period, or of the scheduler's job that would bring the table back. */
  private long heldUntil(Change change) {
    long grace = Math.min(change.time(), change.receivedAt()) + Bindings.GRACE.toMillis();
    return routines
        .ownSchedulerJob(change)
        // The job's last events may be a little behind the scheduler's word of its end.
        .map(
            job ->
                routines.endOf(job, change).map(Instant::toEpochMilli).orElse(clock.millis())
                    + Waits.BRIEF_MILLIS)
        .filter(end -> end < grace)
        .orElse(grace);
  }

  private boolean expectsSecondReport(Change change) {
    return change.witness() == null
        && change.name().isInMetastore()
        && new Sources(sql, clock).isAnyListening(change.name().authority(), yetToReport(change));
  }

  private static Set<String> yetToReport(Change change) {
    Set<String> listener = Set.of(Trust.METASTORE_LISTENER);
    if (change.finding().isPresent()) {
      return Sets.union(HOOKS, listener);
    }
    return change.confirmed() ? HOOKS : listener;
  }

  private Ruling weigh(Change change) {
    List<Difference> differences =
        new Differences(sql)
            .of(change).stream().filter(difference -> !difference.onlyDescribes()).toList();
    if (change.detail().partitionCount() > 0 || change.kind() == Change.Kind.PARTITIONS_DROPPED) {
      long partitions = routines.partitionsRemovedWith(change);
      if (change.kind() == Change.Kind.PARTITIONS_DROPPED
          && routines.isUsualDrop(change, partitions)) {
        return new Ruling.Suppress(Rule.ROUTINE_PARTITIONS);
      }
      differences = List.of(Differences.ofRemovedRows(change, partitions));
    }
    if (change.kind() == Change.Kind.DROPPED && routines.cleansUpAfterAFailure(change)) {
      return new Ruling.Suppress(Rule.FAILED_STATEMENT);
    }
    if (routines.isUsualMove(change)) {
      return new Ruling.Suppress(Rule.ROUTINE_LOCATION);
    }
    if (alerts.toldWithALaterChange(change, differences)) {
      return new Ruling.Suppress(Rule.ALREADY_TOLD);
    }
    return rollouts.ruleOn(change, differences, this::byImpact);
  }

  private Ruling byImpact(Change change, List<Difference> differences) {
    Impact impact = impactOf(change, differences);
    List<Impact.Job> affected = impact.affected();
    if (!impact.truncated()) {
      if (Waits.isScratch(change)
          && affected.stream().noneMatch(job -> routines.isAnothersReader(job, change))) {
        return new Ruling.Suppress(Rule.SCRATCH);
      }
      if (change.kind() == Change.Kind.PARTITIONS_DROPPED && affected.isEmpty()) {
        return new Ruling.Suppress(Rule.ROUTINE_PARTITIONS);
      }
    }
    return new Ruling.Raise(
        new ChangeAlert(
            change.name(),
            change.kind(),
            Instant.ofEpochMilli(change.time()),
            Waits.isLate(change),
            Actor.of(change),
            new Datasets(sql)
                .find(requireNonNull(change.dataset()))
                .flatMap(new Owners(sql)::of)
                .map(Owners.Owner::name)
                .orElse(null),
            differences,
            change.before(),
            affected,
            new MetricsAtRisk(sql)
                .nowThatItIsMade(tableBefore(change), change.name(), differences, affected),
            impact.jobs().size() - affected.size(),
            impact.truncated(),
            /* shards= */ null));
  }

  /** Jobs know the table that the name meant before, even if the new one has a page of its own. */
  private DatasetId tableBefore(Change change) {
    return change.kind() == Change.Kind.REPLACED
        ? new Bindings(sql)
            .table(
                change.name(),
                Math.min(change.time(), change.nearestReport().orElseThrow().startedAt()) - 1)
            .dataset()
        : requireNonNull(change.dataset());
  }

  /** An alert that cannot say who breaks is better than none. */
  private Impact impactOf(Change change, List<Difference> differences) {
    Definitions definitions = new Definitions(sql);
    DatasetId dataset = tableBefore(change);
    if (new Datasets(sql).find(dataset).isEmpty()) {
      return new Impact(List.of(), /* truncated= */ false);
    }
    try {
      return new ImpactAnalysis(sql, clock)
          .of(
              new Proposal(
                  dataset,
                  change.name(),
                  change.before() == null ? null : definitions.get(change.before()),
                  change.after() == null || change.kind() == Change.Kind.RENAMED
                      ? null
                      : definitions.get(change.after()),
                  differences,
                  change.kind() == Change.Kind.ALTERED,
                  Instant.ofEpochMilli(change.time())));
    } catch (RuntimeException | StackOverflowError failure) {
      if (Database.isOutage(failure)) {
        throw failure;
      }
      LOG.error("The impact of a change to {} could not be worked out.", change.name(), failure);
      return new Impact(List.of(), /* truncated= */ true);
    }
  }
}
