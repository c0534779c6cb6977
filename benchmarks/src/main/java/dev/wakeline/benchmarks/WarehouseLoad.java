package dev.wakeline.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wakeline.benchmarks.MadeUpWarehouse.Table;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Partition;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Stock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Sends a made-up warehouse through ingest: its inventory, and then four weeks of runs. */
final class WarehouseLoad {
  static final int HUB_READERS = 2000;

  private static final int TABLES_AN_EVENT = 100;
  private static final int STOCKS_A_BATCH = 10;
  private static final int RUNS_A_BATCH = 250;

  private final MadeUpWarehouse warehouse;
  private final Timetable timetable;
  private final ServedCollector collector;
  private final RandomGenerator random = new SplittableRandom(3);
  private final Zipf reads;

  WarehouseLoad(MadeUpWarehouse warehouse, Timetable timetable, ServedCollector collector) {
    this.warehouse = warehouse;
    this.timetable = timetable;
    this.collector = collector;
    this.reads = new Zipf(warehouse.originals().size());
  }

  void sendTables() {
    try (EventBatches inventory = new EventBatches("metastore", STOCKS_A_BATCH, collector)) {
      sendTables(new Site(ObjectType.TABLE, null, "Hive 4.0.1"), false, inventory);
      sendTables(
          new Site(ObjectType.JDBC_TABLE, "jdbc:mysql://mysql.example:3306", "MySQL 8.0"),
          true,
          inventory);
    }
  }

  private void sendTables(Site site, boolean inMySql, EventBatches inventory) {
    Instant readAt = timetable.began().minus(Duration.ofDays(1));
    List<Table> tables = warehouse.tables().stream().filter(it -> it.inMySql() == inMySql).toList();
    for (List<Table> some : inGroups(tables, TABLES_AN_EVENT)) {
      List<FoundTable> found = some.stream().map(this::found).toList();
      Stock.Builder stock = Stock.newBuilder().setSite(site).setStartedAt(readAt.toEpochMilli());
      inventory.emit(readAt, stock.setTables(found).setFirst(true).build());
    }
  }

  private FoundTable found(Table table) {
    return FoundTable.newBuilder()
        .setName(table.name())
        .setDefinition(warehouse.definitionOf(table))
        .build();
  }

  void sendRuns() {
    try (EventBatches hook = new EventBatches("hive-hook", RUNS_A_BATCH, collector)) {
      for (int number = 1; number <= timetable.runs(); number++) {
        Run run = run(number);
        hook.emit(Instant.ofEpochMilli(run.getEndedAt().orElseThrow()), run);
      }
    }
  }

  /** A third of the runs are queries. The others fill a table each, from tables before it. */
  private Run run(int number) {
    List<Table> tables = warehouse.originals();
    Instant at = timetable.startOf(number);
    int target = 1 + (number - 1) % (tables.size() - 1);
    Table from = tables.get(reads.draw(random) % target);
    Table joined = tables.get(number <= HUB_READERS ? 0 : reads.draw(random) % target);
    Run.Builder run =
        number > HUB_READERS && number % 3 == 0
            ? query(from)
            : insert(tables.get(target), from, joined, LocalDate.ofInstant(at, ZoneOffset.UTC));
    Instant end = at.plus(Timetable.SHORTEST_RUN).plusSeconds(random.nextInt(580));
    return run.setId(Timetable.idOf(number))
        .setEngine("hive")
        .setStatus(RunStatus.SUCCEEDED)
        .setStartedAt(at.toEpochMilli())
        .setEndedAt(end.toEpochMilli())
        .build();
  }

  private Run.Builder query(Table table) {
    Input input = input(table);
    return Run.newBuilder()
        .setUser("analyst-" + random.nextInt(50))
        .setStatement("SELECT id, " + anyColumn(input) + " FROM " + table.name())
        .setInputs(List.of(input));
  }

  private Run.Builder insert(Table target, Table from, Table joined, LocalDate day) {
    TableDefinition definition = warehouse.definitionOf(target);
    Input left = input(from);
    Input right = input(joined);
    String values =
        IntStream.range(1, definition.getColumns().size())
            .mapToObj(
                at ->
                    at % 4 == 0
                        ? "coalesce(b." + anyColumn(right) + ", 0)"
                        : "a." + anyColumn(left))
            .collect(joining(", "));
    return Run.newBuilder()
        .setUser("etl")
        .setJob("load_" + target.name().replace('.', '_'))
        .setStatement(
            "INSERT OVERWRITE TABLE %s PARTITION (dt = '%s') SELECT a.id, %s FROM %s a JOIN %s b ON a.id = b.id WHERE a.dt = '%2$s'"
                .formatted(target.name(), day, values, from.name(), joined.name()))
        .setInputs(from.equals(joined) ? List.of(left) : List.of(left, right))
        .setOutputs(
            List.of(
                Output.newBuilder()
                    .setObject(nameOf(target))
                    .setMode(WriteMode.OVERWRITE)
                    .setDefinition(definition)
                    .setPartitions(List.of(new Partition("dt=" + day, null)))
                    .setPartitionCount(1)
                    .setRows(random.nextLong(1_000_000))
                    .build()));
  }

  private Input input(Table table) {
    return Input.newBuilder()
        .setObject(nameOf(table))
        .setDefinition(warehouse.definitionOf(table))
        .build();
  }

  private String anyColumn(Input input) {
    return MadeUpWarehouse.oneOf(input.getDefinition().orElseThrow().getColumns(), random)
        .getName();
  }

  private static List<List<Table>> inGroups(List<Table> tables, int size) {
    return IntStream.iterate(0, first -> first < tables.size(), first -> first + size)
        .mapToObj(first -> tables.subList(first, Math.min(first + size, tables.size())))
        .toList();
  }

  private static ObjectName nameOf(Table table) {
    return new ObjectName(ObjectType.TABLE, table.name(), null);
  }
}
