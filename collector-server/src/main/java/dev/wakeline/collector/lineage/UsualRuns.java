package dev.wakeline.collector.lineage;

import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Sql;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Finds the runs that say how a job works now: not its backfills, nor a repair in its name. */
final class UsualRuns {
  /** Runs within this time of one another are one day's work. */
  static final long DAYS_WORK_MILLIS = Duration.ofHours(20).toMillis();

  /** Whether all that p's job run wrote stands for an earlier time than its job had reached. */
  static final String BACKFILL =
      """
      (p.vintage IS NOT NULL AND coalesce(
        (SELECT q.vintage FROM productions q INDEXED BY productions_by_vintage
         WHERE q.target = p.target AND q.job = p.job AND q.scale = p.scale
           AND q.complete = 1 AND q.time < p.time AND q.vintage <= p.time + %d
         ORDER BY q.vintage DESC LIMIT 1) >
        (SELECT o.vintage FROM productions o INDEXED BY productions_by_occasion
         WHERE o.target = p.target AND o.job = p.job AND o.occasion = p.occasion
           AND o.scale = p.scale AND o.vintage IS NOT NULL
           AND abs(o.time - p.time) <= iif(p.execution IS NULL, %d, %d)
         ORDER BY o.vintage DESC LIMIT 1), 0))"""
          .formatted(PartitionKeys.MAX_LEAD_MILLIS, JobRuns.MAX_PAUSE_MILLIS, DAYS_WORK_MILLIS);

  private static final int MAX_STATEMENTS = 1000;
  private static final String NEWEST_FIRST =
      " ORDER BY p.time DESC, p.run DESC LIMIT " + MAX_STATEMENTS;
  private static final String USUAL =
      " FROM productions p WHERE p.target = ? AND p.job = ? AND p.complete = 1 AND p.time <= ? AND NOT "
          + BACKFILL;
  private static final String ANY = "SELECT json" + USUAL + NEWEST_FIRST;
  private static final String FINISHED =
      "SELECT json" + USUAL + " AND json ->> '$.launch.unfinished' IS NOT 1" + NEWEST_FIRST;
  private static final String TIMES =
      "SELECT min(json ->> 'startedAt', time), time, execution"
          + USUAL
          + " AND json ->> '$.launch.scheduled' IS NOT 0"
          + NEWEST_FIRST;

  private final Sql sql;

  UsualRuns(Sql sql) {
    this.sql = sql;
  }

  /** The statements that the producer's current edges come from, the newest first. */
  List<Production> last(Producer producer, long at) {
    List<Production> last = jobRun(ANY, producer, at);
    if (last.isEmpty()) {
      return last;
    }
    if (last.get(0).byHand() || producer.job().kind() == Job.Kind.USER) {
      List<Production> before = before(last, producer);
      if (isRepair(last, before, producer)) {
        return before;
      }
    }
    // The statements that it has not reached are still the job's.
    return last.get(0).unfinished()
        ? Stream.concat(last.stream(), jobRun(FINISHED, producer, last.get(0).time()).stream())
            .toList()
        : last;
  }

  private List<Production> before(List<Production> run, Producer producer) {
    return jobRun(ANY, producer, run.get(run.size() - 1).time() - 1);
  }

  /** Out of turn, and from none of the sources that the job keeps to. */
  private boolean isRepair(List<Production> run, List<Production> before, Producer producer) {
    if (before.isEmpty()
        || shareASource(run, before)
        || !shareASource(before, before(before, producer))) {
      return false;
    }
    Production usual = before.get(0);
    if (run.get(0).byHand()) {
      return usual.bySchedule();
    }
    long start = run.get(run.size() - 1).startedAt();
    return !run.get(0).bySchedule()
        && hasLasted(producer, usual.time())
        && rhythm(producer, usual.time())
            .beat()
            .filter(beat -> start < beat.last() + beat.period() - beat.slack())
            .isPresent();
  }

  private static boolean shareASource(List<Production> one, List<Production> other) {
    return !Collections.disjoint(
        Standing.sourcesOf(one.stream()), Standing.sourcesOf(other.stream()));
  }

  private List<Production> jobRun(String query, Producer producer, long at) {
    List<Production> bySession =
        sql.scan(
            query,
            Productions::read,
            usual -> JobRuns.last(producer.job(), usual),
            producer.target(),
            producer.job(),
            at);
    Launch launch = bySession.isEmpty() ? null : bySession.get(0).launch();
    if (launch == null) {
      return bySession;
    }
    return JobRuns.ofOneAttempt(
        sql.list(
            """
            SELECT json FROM productions p INDEXED BY productions_by_execution
            WHERE execution = ? AND target = ? AND job = ? AND complete = 1 AND time <= ?
              AND json ->> '$.launch.attempt' IS ?"""
                + NEWEST_FIRST,
            Productions::read,
            launch.executionId(),
            producer.target(),
            producer.job(),
            at,
            launch.attempt()));
  }

  /** Backfills, and executions that a person started, have no part in it. */
  Rhythm rhythm(Producer producer, long at) {
    return sql.scan(
        TIMES,
        row -> new Rhythm.Statement(row.number(), row.number(), row.optionalText()),
        Rhythm::new,
        producer.target(),
        producer.job(),
        at);
  }

  /** Whether it had by then succeeded on more than one day. */
  boolean hasLasted(Producer producer, long at) {
    return sql.exists(
        """
        SELECT 1 FROM productions WHERE (target, job, complete) = (?, ?, 1) AND time <= ? AND time > ? + (
          SELECT min(time) FROM productions WHERE (target, job, complete) = (?, ?, 1)) LIMIT 1""",
        producer.target(),
        producer.job(),
        at,
        DAYS_WORK_MILLIS,
        producer.target(),
        producer.job());
  }

  boolean isBackfill(Producer producer, String runId) {
    return sql.exists(
        "SELECT 1 FROM productions p INDEXED BY productions_by_run WHERE run = ? AND target = ? AND job = ? AND "
            + BACKFILL,
        RunKey.of(runId),
        producer.target(),
        producer.job());
  }
}
