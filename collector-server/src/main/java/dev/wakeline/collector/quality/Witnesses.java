package dev.wakeline.collector.quality;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.lineage.Conditions;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.sources.Listening;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Who could have seen a table's update, and what else is known of its writer. */
final class Witnesses {
  private static final int RUNS_LOOKED_AT = 20;

  /** That nothing came, and on whose word. */
  record Testimony(long at, String words) {}

  private final Sql sql;
  private final List<ReportedRun> fills;
  private final Optional<Listening> hook;
  private final Optional<Long> measuredAt;

  Witnesses(Dataset table, Sql sql) {
    this.sql = sql;
    this.fills = new RunFacts(sql).latestFills(table.id(), RUNS_LOOKED_AT);
    this.hook = fills.stream().findFirst().map(run -> new Listening(sql, run.sourceId()));
    this.measuredAt =
        new Sizes(sql)
            .measuredAt(table.id())
            .filter(any -> new Updates(sql).areMeasured(table))
            .map(Instant::toEpochMilli);
  }

  /** Empty if an update in that time could have gone unseen. */
  Optional<Testimony> ofSilence(long from, long until) {
    return hook.filter(listening -> listening.covers(from, until))
        .map(
            listening ->
                new Testimony(
                    until, "No run wrote it, while the " + listening.inWords() + " was listening."))
        .or(
            () ->
                measuredAt
                    .filter(time -> time >= until)
                    .map(
                        time ->
                            new Testimony(
                                time,
                                "Its files were unchanged when measured on "
                                    + Phrases.time(time)
                                    + ".")));
  }

  /** The latest run that has tried to write it since then, and has not succeeded. */
  Optional<ReportedRun> attemptSince(long time) {
    return fills.stream().findFirst().filter(run -> !run.succeeded() && run.startedAt() > time);
  }

  /** Its last writer's job, if the scheduler has it no more. */
  Optional<String> removedJob() {
    return fills.stream()
        .findFirst()
        .flatMap(
            run ->
                run.jobName()
                    .filter(
                        job -> new Conditions(sql, Times.FOREVER).wasRemoved(job, run.endedAt())));
  }
}
