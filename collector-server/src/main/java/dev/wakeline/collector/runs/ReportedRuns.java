package dev.wakeline.collector.runs;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.events.Run;
import java.util.List;
import java.util.Optional;

/** Which event speaks for each run. */
final class ReportedRuns {
  /** More than one transaction of the projector takes, since settling visits each several times. */
  private static final int MAX_CACHED_RUNS = 2000;

  private final Sql sql;
  private final EventLog log;
  private final Executions executions;
  private final Cache<RunKey, ReportedRun> decoded =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumSize(MAX_CACHED_RUNS)
          .softValues()
          .build();

  ReportedRuns(Sql sql) {
    this.sql = sql;
    this.log = new EventLog(sql);
    this.executions = new Executions(sql);
  }

  /** With its scheduler's job named as the scheduler names it. */
  ReportedRun read(Run facts, LoggedEvent event) {
    Run completed =
        facts
            .getSchedulerJob()
            .map(job -> executions.completed(job, event.source().getCluster()))
            .filter(job -> !facts.getSchedulerJob().equals(Optional.of(job)))
            .map(job -> Run.newBuilder(facts).setSchedulerJob(job).build())
            .orElse(facts);
    return new ReportedRun(completed, event);
  }

  ReportedRun readAgain(RunKey key) {
    return load(key).orElseThrow();
  }

  /** Returns whether the event now speaks for its run. */
  boolean offer(ReportedRun run) {
    int changed =
        sql.update(
            """
            INSERT INTO runs VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
            SET started_at = excluded.started_at, event = excluded.event, rank = excluded.rank
            WHERE excluded.rank >= runs.rank""",
            run.key(),
            run.startedAt(),
            run.event().position(),
            run.rank());
    if (changed > 0) {
      decoded.put(run.key(), run);
    }
    return changed > 0;
  }

  Optional<ReportedRun> find(RunKey key) {
    return Optional.ofNullable(decoded.getIfPresent(key)).or(() -> load(key));
  }

  ReportedRun get(String id) {
    return find(RunKey.of(id)).orElseThrow(() -> Problem.notFound("No run has the id " + id + "."));
  }

  ReportedRun get(RunKey key) {
    return find(key).orElseThrow();
  }

  private Optional<ReportedRun> load(RunKey key) {
    Optional<ReportedRun> run =
        sql.first("SELECT event FROM runs WHERE key = ?", Row::number, key)
            .map(log::at)
            .map(event -> read((Run) event.body(), event));
    run.ifPresent(found -> decoded.put(key, found));
    return run;
  }

  List<RunPosition> before(RunPosition position, int limit) {
    return sql.list(
        """
        SELECT started_at, key FROM runs WHERE (started_at, key) < (?, ?)
        ORDER BY started_at DESC, key DESC LIMIT ?""",
        RunPosition::read,
        position.startedAt(),
        position.run(),
        limit);
  }
}
