package dev.wakeline.collector.lineage;

import com.google.common.base.Suppliers;
import com.google.common.math.LongMath;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.Sessions;
import dev.wakeline.collector.sources.Listening;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.workflow.ScheduledJobs;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What is worked out on reading: whether a job was removed, was a one-off, or has gone quiet. It
 * needs no clock, since only the time for which a source was heard counts against a job.
 */
public final class Conditions {
  private static final long DAY = Duration.ofDays(1).toMillis();

  private static final int MAX_PRODUCERS = 50;
  private static final int MAX_BEATS_CHECKED = 60;

  private final Sql sql;
  private final long at;
  private final Productions productions;
  private final UsualRuns usualRuns;
  private final RunTimes times;
  private final Backfills backfills;
  private final Recurrences recurrences;
  private final ScheduledJobs scheduled;
  private final Supplier<Long> lastHeard;
  private final Map<Producer, Condition> known = new HashMap<>();
  private final Map<DatasetId, List<Producer>> producers = new HashMap<>();
  private final Map<Producer, Boolean> recurring = new HashMap<>();

  public Conditions(Sql sql, long at) {
    this.sql = sql;
    this.at = at;
    this.productions = new Productions(sql);
    this.usualRuns = new UsualRuns(sql);
    this.times = new RunTimes(sql);
    this.backfills = new Backfills(sql);
    this.recurrences = new Recurrences(sql);
    this.scheduled = new ScheduledJobs(sql);
    this.lastHeard = Suppliers.memoize(() -> Math.min(at, Listening.lastHeard(sql)));
  }

  /** Takes the edge as its job's runs left it at that time. */
  Condition of(Edge edge) {
    Producer producer = edge.producer();
    if (!producer.job().runs() || edge.isDroppedBy(at)) {
      return new Condition(edge.state(), null);
    }
    if (edge.state() == EdgeState.ENDED) {
      return ofEnded(edge);
    }
    Condition ofJob = of(producer, edge.lastSeen());
    if (edge.state() == EdgeState.ATTEMPTED) {
      return ofJob.state() == EdgeState.ENDED ? ofJob : new Condition(EdgeState.ATTEMPTED, null);
    }
    return ofJob.state().holds() && edge.state() == EdgeState.PERIODIC
        ? ofPeriodic(producer, edge.source())
        : ofJob;
  }

  Condition ofPeriodic(Producer producer, DatasetId source) {
    return recurrences
        .of(producer, source, at)
        .map(Condition::periodic)
        .orElse(new Condition(EdgeState.PERIODIC, null));
  }

  private Condition ofEnded(Edge edge) {
    Producer producer = edge.producer();
    if (backfills.include(producer, edge.lastRunId())) {
      return Condition.backfill(edge.lastSeen(), producer.job());
    }
    return usualRuns.last(producer, at).stream()
        .findFirst()
        .filter(last -> last.time() - edge.lastSeen() < RunTimes.MONTH_MILLIS)
        .map(
            last ->
                usualRuns.last(producer, edge.lastSeen()).stream()
                        .anyMatch(then -> then.sources().contains(edge.source()))
                    ? Condition.recentlyEnded(edge.lastSeen())
                    : Condition.repair(edge.lastSeen()))
        .orElse(new Condition(EdgeState.ENDED, null));
  }

  /** {@code ranAt} is the time of any of its runs. A recent one spares the search for silence. */
  public Condition of(Producer producer, long ranAt) {
    return producer.job().runs()
        ? known.computeIfAbsent(
            producer,
            none ->
                removal(producer)
                    .or(() -> oneOff(producer))
                    .or(() -> lastHeard.get() - ranAt < DAY ? Optional.empty() : silence(producer))
                    .orElse(Condition.CURRENT))
        : Condition.CURRENT;
  }

  /** An execution that had begun may still run the job. One that runs on is not gone. */
  public boolean wasRemoved(String jobName, long lastRun) {
    return removedAt(jobName).filter(removed -> lastRun < removed + DAY).isPresent();
  }

  private Optional<Long> removedAt(String jobName) {
    return jobName.contains(":")
        ? scheduled.removedAt(jobName).filter(removed -> removed <= at)
        : Optional.empty();
  }

  private Optional<Condition> removal(Producer producer) {
    String name = producer.job().name();
    return removedAt(name)
        .filter(any -> producer.job().kind() == Job.Kind.NAMED)
        .filter(
            any ->
                productions.latest(producer, at).stream()
                    .allMatch(last -> wasRemoved(name, last.time())))
        .map(Condition::removed);
  }

  /**
   * A job with a name is meant to run again, unless its scheduler says that a person started it.
   */
  private Optional<Condition> oneOff(Producer producer) {
    boolean named = producer.job().kind() == Job.Kind.NAMED;
    if (named && !producer.job().name().contains(":")) {
      return Optional.empty();
    }
    List<Producer> others =
        producers
            .computeIfAbsent(
                producer.target(),
                target -> new CurrentRecipes(sql).producersOf(target, MAX_PRODUCERS))
            .stream()
            .filter(other -> other.job().runs() && !other.equals(producer))
            .toList();
    Production last = others.isEmpty() ? null : productions.latest(producer, at).orElse(null);
    if (last == null || last.bySchedule() || (named && !last.byHand())) {
      return Optional.empty();
    }
    boolean once = !times.hasLasted(producer, at);
    if (!once
        && (!Backfills.isForLongAgo(last.partitionTime(), last.time())
            || times.rhythm(producer, at).beat().isPresent())) {
      return Optional.empty();
    }
    for (Producer other : others) {
      if (recurring.computeIfAbsent(other, this::recurs) && outlasts(other, last)) {
        if (isAheadOf(other, last)) {
          return Optional.of(Condition.backfill(last.time(), other.job()));
        } else if (once) {
          return Optional.of(Condition.oneOff(last.time(), other.job()));
        }
      }
    }
    return Optional.empty();
  }

  private boolean recurs(Producer producer) {
    return productions.latest(producer, at).filter(Production::bySchedule).isPresent()
        || (times.hasLasted(producer, at) && times.rhythm(producer, at).isHabit());
  }

  /** The first run of a job that has taken over from a dead one is no one-off. */
  private boolean outlasts(Producer usual, Production run) {
    return productions.latest(usual, at).filter(last -> last.time() > run.time()).isPresent()
        || removal(usual).or(() -> silence(usual)).isEmpty();
  }

  private boolean isAheadOf(Producer usual, Production run) {
    Long written = run.partitionTime();
    return written != null
        && usualRuns.last(usual, run.time()).stream()
            .map(Production::partitionTime)
            .anyMatch(reached -> reached != null && reached > written);
  }

  /** A job that runs and fails is not quiet. */
  private Optional<Condition> silence(Producer producer) {
    return times
        .rhythm(producer, at)
        .beat()
        .filter(beat -> lastHeard.get() - beat.last() > Rhythm.MISSES * beat.period())
        .filter(beat -> times.hasLasted(producer, at))
        .flatMap(
            beat ->
                productions
                    .latest(producer, at)
                    .filter(last -> !mayBeResting(producer, last))
                    .flatMap(last -> silence(beat, last)));
  }

  /** Many a job runs only on weekdays, or at the start of each month. */
  private boolean mayBeResting(Producer producer, Production last) {
    long quiet = lastHeard.get() - last.time();
    return quiet < DAY || times.hasRested(producer, last.time(), quiet - Rhythm.slackOf(quiet));
  }

  private Optional<Condition> silence(Rhythm.Beat beat, Production last) {
    Listening listening =
        new Listening(
            sql,
            new Sessions(sql, new ResolvedRuns(sql)).reported(RunKey.of(last.runId())).sourceId());
    // A job that runs every few minutes may well rest for the night, so its misses must span a day.
    long stride =
        beat.period() * LongMath.divide(DAY / Rhythm.MISSES, beat.period(), RoundingMode.CEILING);
    long due = last.time();
    int missed = 0;
    for (int checked = 0; checked < MAX_BEATS_CHECKED && missed < Rhythm.MISSES; checked++) {
      long heard = listening.nextHeard(due + stride).orElse(Times.FOREVER);
      if (heard > lastHeard.get()) {
        break;
      }
      due += (heard - due) / stride * stride;
      if (due + beat.slack() <= lastHeard.get()
          && listening.covers(due - beat.slack(), due + beat.slack())) {
        missed++;
      }
    }
    return missed < Rhythm.MISSES
        ? Optional.empty()
        : Optional.of(Condition.stale(beat.period(), last.time(), listening.inWords()));
  }
}
