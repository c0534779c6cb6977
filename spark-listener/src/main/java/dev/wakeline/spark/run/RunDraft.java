package dev.wakeline.spark.run;

import dev.wakeline.emitter.RedactedSql;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.DatabaseChange;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.events.TableChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of a run. It holds nothing of Spark's, and its texts are redacted. */
public final class RunDraft {
  /** One batch with data from every source settles it for the whole of a stream's run. */
  public static final String IDLE_SOURCE = "A source of the stream had no new data";

  private static final int MAX_JOB_IDS = 1_000;

  public String id;
  public final long startedAt;
  public long endedAt;
  public RunStatus status = RunStatus.RUNNING;
  public @Nullable String operation;
  public @Nullable String sessionId;
  public @Nullable String job;
  public @Nullable SchedulerJob schedulerJob;
  public @Nullable RedactedSql statement;
  public @Nullable String statementOmitted;
  public @Nullable String failure;
  public @Nullable String columnsUnknown;
  public boolean pooled;
  public long taskMillis;
  public long otherTaskMillis;
  public final TaskTotals totals = new TaskTotals();
  public final List<String> jobIds = new ArrayList<>();
  public final Map<DataObject, Read> reads = new LinkedHashMap<>();
  public final Map<DataObject, Write> writes = new LinkedHashMap<>();
  final Set<JoinDraft> joins = new LinkedHashSet<>();
  public final List<TableChange> changes = new ArrayList<>();
  public final List<DatabaseChange> databaseChanges = new ArrayList<>();
  public final Set<String> partialReasons = new LinkedHashSet<>();
  private int joinKeys;

  public RunDraft(String id, long startedAt) {
    this.id = id;
    this.startedAt = startedAt;
  }

  public Read read(DataObject object) {
    return reads.computeIfAbsent(object, Read::new);
  }

  public void add(Write write) {
    writes.merge(write.object, write, Write::plus);
  }

  public void add(JoinDraft join) {
    if (joins.size() < JoinDraft.MAX_COUNT
        && joinKeys + join.keys.size() <= JoinDraft.MAX_KEYS
        && joins.add(join)) {
      joinKeys += join.keys.size();
    }
  }

  public TableChange addChange(ChangeType type, DataObject table) {
    TableChange change = new TableChange();
    change.setType(type);
    change.setTable(table.name);
    change.setObjectType(table.type);
    change.setPartitions(new ArrayList<>());
    change.setProperties(new ArrayList<>());
    if (table.type == ObjectType.TABLE || table.type == ObjectType.CATALOG_TABLE) {
      changes.add(change);
    }
    return change;
  }

  public boolean touchesNothing() {
    return reads.isEmpty() && writes.isEmpty() && !hasChanges();
  }

  public boolean hasChanges() {
    return !changes.isEmpty() || !databaseChanges.isEmpty();
  }

  /** Makes a later piece of work a part of this run. */
  public void absorb(RunDraft later) {
    endedAt = Math.max(endedAt, later.endedAt);
    status = later.status;
    failure = later.failure;
    columnsUnknown = columnsUnknown == null ? later.columnsUnknown : columnsUnknown;
    taskMillis += later.taskMillis;
    otherTaskMillis += later.otherTaskMillis;
    totals.add(later.totals);
    later.jobIds.stream().limit(Math.max(0, MAX_JOB_IDS - jobIds.size())).forEach(jobIds::add);
    later.reads.forEach((object, read) -> reads.merge(object, read, Read::plus));
    later.writes.values().forEach(this::add);
    later.joins.forEach(this::add);
    boolean idle =
        partialReasons.contains(IDLE_SOURCE) && later.partialReasons.contains(IDLE_SOURCE);
    partialReasons.addAll(later.partialReasons);
    if (!idle) {
      partialReasons.remove(IDLE_SOURCE);
    }
  }
}
