package dev.wakeline.collector.workflow;

import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a scheduler's job by the name that its runs have. That name tells no cluster, so a job is
 * removed only when no scheduler has it any more.
 */
public final class ScheduledJobs {
  private final Sql sql;
  private final Dags dags;

  public ScheduledJobs(Sql sql) {
    this.sql = sql;
    this.dags = new Dags(sql);
  }

  public Optional<ScheduledJob> find(String name) {
    return all(name).stream().findFirst();
  }

  public boolean everHad(String name) {
    return sql.exists("SELECT 1 FROM workflow_jobs WHERE name = ?", name);
  }

  /** That of the cluster's own scheduler, if several have had it. */
  public Optional<ScheduledJob> find(String name, String cluster) {
    return all(name).stream()
        .max(Comparator.comparing(job -> job.flow().cluster().equals(cluster)));
  }

  /** One for each cluster whose scheduler has had it, those that still have it first. */
  public List<ScheduledJob> all(String name) {
    record Stored(Workflow flow, long dag, String path, @Nullable Long removedAt) {}
    return sql
        .list(
            """
            SELECT w.json, j.dag, j.path, j.removed_at
            FROM workflow_jobs j JOIN workflows w ON w.key = j.workflow WHERE j.name = ?
            ORDER BY j.removed_at DESC NULLS FIRST, w.key""",
            row -> new Stored(Workflows.read(row), row.number(), row.text(), row.optionalNumber()),
            name)
        .stream()
        .map(
            job -> {
              Dag dag = dags.get(job.dag());
              return new ScheduledJob(
                  job.flow(),
                  dag,
                  dag.find(job.path()).orElseThrow(),
                  Times.instantOrNull(job.removedAt()));
            })
        .toList();
  }

  /** Nothing for a job that a scheduler still has, or that none has told of. */
  public Optional<Long> removedAt(String name) {
    return sql.first(
        """
        SELECT max(removed_at) FROM workflow_jobs WHERE name = ?
        GROUP BY name HAVING count(*) = count(removed_at)""",
        Row::number,
        name);
  }
}
