package dev.wakeline.spark.bus;

import dev.wakeline.spark.host.SparkVersions;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.QueryExecution;
import org.jspecify.annotations.Nullable;

/** One of Spark's SQL executions. The ledger fills it in, and then hands it over for good. */
public final class Execution {
  private static final int MAX_CATALOG_EVENTS = 1_000;

  public final long id;
  public @Nullable QueryExecution query;

  /** The Dataset action, such as collect. */
  public @Nullable String action;

  public @Nullable Throwable failure;
  public long startedAt;
  public long endedAt;
  public int jobs;

  /** What its successful tasks counted. */
  public long recordsWritten;

  public long bytesWritten;

  /** The RDD that its last job computed. */
  public @Nullable Integer resultRddId;

  /** The session catalog's tables that any thread made, redefined or dropped meanwhile. */
  public final List<TableEvent> catalogEvents = new ArrayList<>();

  /** Whether there were too many of those to keep. */
  public boolean catalogEventsCut;

  /** The places of its start and end among those of the application's other executions. */
  long opened;

  long closed = Long.MAX_VALUE;

  Execution(long id, long opened, long startedAt) {
    this.id = id;
    this.opened = opened;
    this.startedAt = startedAt;
  }

  public boolean hasEnded() {
    return closed != Long.MAX_VALUE;
  }

  public boolean hasSucceeded() {
    return hasEnded() && failure == null;
  }

  public @Nullable LogicalPlan plan() {
    return query == null ? null : SparkVersions.analyzedPlan(query);
  }

  public boolean encloses(Execution other) {
    return opened < other.opened && other.closed < closed;
  }

  void note(TableEvent event) {
    if (catalogEvents.size() < MAX_CATALOG_EVENTS) {
      catalogEvents.add(event);
    } else {
      catalogEventsCut = true;
    }
  }
}
