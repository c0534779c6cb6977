package dev.wakeline.benchmarks;

import dev.wakeline.benchmarks.MadeUpWarehouse.Table;
import dev.wakeline.events.Application;
import dev.wakeline.events.ApplicationState;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.events.JobHistory;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TaskUsage;
import dev.wakeline.events.inventory.Means;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.PartSize;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What YARN, the file system, a scheduler and the metastore tell of a loaded warehouse. */
final class OperationsLoad {
  static final String YARN = "yarn-collector";
  static final String FILES = "inventory-collector";
  static final String SCHEDULER = "scheduler-collector";
  static final String METASTORE = "metastore-listener";

  private static final int BATCH = 1000;
  private static final int QUEUES = 10;
  private static final int FLOWS = 20;
  private static final int JOBS_A_FLOW = 10;
  private static final int CHANGES = 3000;

  private final MadeUpWarehouse warehouse;
  private final Timetable timetable;
  private final ServedCollector collector;

  OperationsLoad(MadeUpWarehouse warehouse, Timetable timetable, ServedCollector collector) {
    this.warehouse = warehouse;
    this.timetable = timetable;
    this.collector = collector;
  }

  /** Each run has an application of its own, to which its job's history ties it. */
  void sendUsage() {
    try (EventBatches histories = new EventBatches("mr-history-agent", BATCH, collector)) {
      for (int run = 1; run <= timetable.runs(); run++) {
        histories.emit(endOf(run), historyOf(run));
      }
    }
    try (EventBatches yarn = new EventBatches(YARN, BATCH, collector)) {
      for (int run = 1; run <= timetable.runs(); run++) {
        yarn.emit(endOf(run), applicationOf(run));
      }
    }
  }

  private static JobHistory historyOf(int run) {
    String application = MadeUpYarn.id(run);
    long taskMillis = MadeUpYarn.vcoreSeconds(run) * 900;
    return JobHistory.newBuilder()
        .setJobId(application.replace("application", "job"))
        .setApplicationId(application)
        .setRunId(Timetable.idOf(run))
        .setUsage(List.of(new TaskUsage(application, taskMillis, 1, MadeUpYarn.CONTAINER_MB)))
        .build();
  }

  private Application applicationOf(int run) {
    return Application.newBuilder()
        .setId(MadeUpYarn.id(run))
        .setType("MAPREDUCE")
        .setUser("hive")
        .setQueue("root.q" + run % QUEUES)
        .setState(ApplicationState.SUCCEEDED)
        .setStartedAt(timetable.startOf(run).toEpochMilli())
        .setFinishedAt(endOf(run).toEpochMilli())
        .setReadAt(endOf(run).toEpochMilli())
        .setVcoreSeconds(MadeUpYarn.vcoreSeconds(run))
        .setMemoryMbSeconds(MadeUpYarn.vcoreSeconds(run) * MadeUpYarn.CONTAINER_MB)
        .setSettled(true)
        .build();
  }

  /** One measurement of one partition, for each of Hive's tables. */
  void sendSizes() {
    RandomGenerator random = new SplittableRandom(4);
    Instant at = timetable.end().minus(Duration.ofDays(1));
    long modifiedAt = timetable.began().toEpochMilli();
    String partition = "dt=" + LocalDate.ofInstant(timetable.began(), ZoneOffset.UTC);
    try (EventBatches files = new EventBatches(FILES, BATCH, collector)) {
      for (Table table : warehouse.tables().stream().filter(it -> !it.inMySql()).toList()) {
        long rows = (long) Math.pow(10, random.nextDouble(3, 10));
        files.emit(
            at,
            Measurement.newBuilder()
                .setSubject(MadeUpWarehouse.urnOf(table.name()))
                .setMeans(Means.FILES)
                .setStartedAt(at.toEpochMilli())
                .setParts(List.of(new PartSize(partition, rows * 80, 4L, modifiedAt, rows, null)))
                .setPartCount(1)
                .build());
      }
    }
  }

  /** Each flow is a chain of jobs that runs daily. They take the first runs of each day. */
  void sendFlows() {
    List<FlowNode> nodes =
        IntStream.range(0, JOBS_A_FLOW)
            .mapToObj(
                job ->
                    FlowNode.newBuilder()
                        .setPath("step" + job)
                        .setType("command")
                        .setDependsOn(job == 0 ? List.of() : List.of("step" + (job - 1)))
                        .build())
            .toList();
    int flows = Math.min(FLOWS, timetable.runs() / Timetable.DAYS / JOBS_A_FLOW);
    long since = timetable.began().toEpochMilli();
    try (EventBatches scheduler = new EventBatches(SCHEDULER, BATCH, collector)) {
      for (int flow = 0; flow < flows; flow++) {
        FlowName name = new FlowName("azkaban", "warehouse", "daily" + flow);
        scheduler.emit(
            timetable.began(),
            Flow.newBuilder()
                .setName(name)
                .setSince(since)
                .setReadAt(since)
                .setNodes(nodes)
                .build());
        for (int day = 0; day < Timetable.DAYS; day++) {
          int firstRun = 1 + day * timetable.runs() / Timetable.DAYS + flow * JOBS_A_FLOW;
          scheduler.emit(
              endOf(firstRun + JOBS_A_FLOW - 1),
              executionOf(name, 1 + day * FLOWS + flow, nodes, firstRun));
        }
      }
    }
  }

  private Execution executionOf(FlowName flow, int id, List<FlowNode> nodes, int firstRun) {
    long startedAt = timetable.startOf(firstRun).toEpochMilli();
    long endedAt = endOf(firstRun + nodes.size() - 1).toEpochMilli();
    return Execution.newBuilder()
        .setFlow(flow)
        .setId(String.valueOf(id))
        .setState(ExecutionState.SUCCEEDED)
        .setScheduled(true)
        .setSubmittedAt(startedAt)
        .setStartedAt(startedAt)
        .setEndedAt(endedAt)
        .setReadAt(endedAt)
        .setNodes(nodes)
        .setAttempts(
            IntStream.range(0, nodes.size())
                .mapToObj(job -> attemptOf(nodes.get(job), firstRun + job))
                .toList())
        .build();
  }

  private JobAttempt attemptOf(FlowNode job, int run) {
    return JobAttempt.newBuilder()
        .setPath(job.getPath())
        .setAttempt(0)
        .setState(ExecutionState.SUCCEEDED)
        .setStartedAt(timetable.startOf(run).toEpochMilli())
        .setEndedAt(endOf(run).toEpochMilli())
        .setApplicationIds(List.of(MadeUpYarn.id(run)))
        .build();
  }

  /** After the last run, the most read tables change: a third lose a column, the rest gain one. */
  void sendChanges() {
    List<Table> tables = warehouse.originals().stream().limit(CHANGES).toList();
    try (EventBatches metastore = new EventBatches(METASTORE, BATCH, collector)) {
      for (int number = 0; number < tables.size(); number++) {
        Instant at = timetable.end().plus(Duration.ofMinutes(15)).plusMillis(500L * number);
        metastore.emit(
            at,
            Ddl.newBuilder()
                .setChanges(List.of(alterationOf(tables.get(number), number % 3 == 0)))
                .setStartedAt(at.toEpochMilli())
                .setUser("etl")
                .build());
      }
    }
  }

  private TableChange alterationOf(Table table, boolean losesColumn) {
    TableDefinition before = warehouse.definitionOf(table);
    List<Column> columns = new ArrayList<>(before.getColumns());
    if (losesColumn) {
      columns.remove(columns.size() - 1);
    } else {
      columns.add(new Column("loaded_at", "timestamp", "加载时间"));
    }
    return TableChange.newBuilder()
        .setType(ChangeType.ALTER)
        .setTable(table.name())
        .setBefore(before)
        .setAfter(TableDefinition.newBuilder(before).setColumns(columns).build())
        .build();
  }

  private Instant endOf(int run) {
    return timetable.startOf(run).plus(Timetable.SHORTEST_RUN);
  }
}
