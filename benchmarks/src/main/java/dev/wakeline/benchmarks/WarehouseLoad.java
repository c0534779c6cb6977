package dev.wakeline.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wakeline.benchmarks.MadeUpWarehouse.Table;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Partition;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.Source;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Stock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;

/** Sends a made-up warehouse through ingest: its inventory, and then four weeks of runs. */
final class WarehouseLoad {
  static final int HUB_READERS = 2000;

  private static final int TABLES_AN_EVENT = 100;
  private static final int TABLES_A_BATCH = 1000;
  private static final int RUNS_A_BATCH = 250;
  private static final Duration HISTORY = Duration.ofDays(28);

  private final MadeUpWarehouse warehouse;
  private final ServedCollector collector;
  private final Instant began = Instant.now().minus(HISTORY).minus(Duration.ofHours(1));
  private final RandomGenerator random = new SplittableRandom(3);
  private final Zipf reads;
  private final Source inventory = source("metastore");
  private final Source hook = source("hive-hook");
  private final List<Envelope> unsent = new ArrayList<>();
  private long stocksSent;
  private long runsSent;

  WarehouseLoad(MadeUpWarehouse warehouse, ServedCollector collector) {
    this.warehouse = warehouse;
    this.collector = collector;
    this.reads = new Zipf(warehouse.originals().size());
  }

  /** Returns the number of columns. */
  long sendTables() {
    return sendTables(new Site(ObjectType.TABLE, null, "Hive 4.0.1"), false)
        + sendTables(
            new Site(ObjectType.JDBC_TABLE, "jdbc:mysql://mysql.example:3306", "MySQL 8.0"), true);
  }

  private long sendTables(Site site, boolean inMySql) {
    long columns = 0;
    long readAt = began.minus(Duration.ofDays(1)).toEpochMilli();
    List<Table> tables = warehouse.tables().stream().filter(it -> it.inMySql() == inMySql).toList();
    for (List<Table> batch : inGroups(tables, TABLES_A_BATCH)) {
      for (List<Table> some : inGroups(batch, TABLES_AN_EVENT)) {
        List<FoundTable> found = some.stream().map(this::found).toList();
        for (FoundTable table : found) {
          TableDefinition definition = table.getDefinition();
          columns += definition.getColumns().size() + definition.getPartitionColumns().size();
        }
        Stock.Builder stock = Stock.newBuilder().setSite(site).setStartedAt(readAt);
        emit(inventory, ++stocksSent, readAt, stock.setTables(found).setFirst(true).build());
      }
      send();
    }
    return columns;
  }

  private FoundTable found(Table table) {
    return FoundTable.newBuilder()
        .setName(table.name())
        .setDefinition(warehouse.definitionOf(table))
        .build();
  }

  /** A third of the runs are queries. The others fill a table each, from tables before it. */
  void sendRuns(int count) {
    List<Table> tables = warehouse.originals();
    for (int number = 1; number <= count; number++) {
      Instant at = began.plus(HISTORY.multipliedBy(number).dividedBy(count));
      int target = 1 + (number - 1) % (tables.size() - 1);
      Table from = tables.get(reads.draw(random) % target);
      Table joined = tables.get(number <= HUB_READERS ? 0 : reads.draw(random) % target);
      Run.Builder run =
          number > HUB_READERS && number % 3 == 0
              ? query(from)
              : insert(tables.get(target), from, joined, LocalDate.ofInstant(at, ZoneOffset.UTC));
      long endedAt = at.plusSeconds(random.nextInt(20, 600)).toEpochMilli();
      run.setId("hive_" + number).setEngine("hive").setStatus(RunStatus.SUCCEEDED);
      emit(
          hook,
          ++runsSent,
          endedAt,
          run.setStartedAt(at.toEpochMilli()).setEndedAt(endedAt).build());
      if (number % RUNS_A_BATCH == 0 || number == count) {
        send();
      }
    }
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

  private void emit(Source source, long sequence, long time, SpecificRecord body) {
    unsent.add(BatchFormat.envelope(source, sequence, time, body));
  }

  private void send() {
    collector.post("events", BatchFormat.write(unsent));
    unsent.clear();
    collector.awaitApplied();
  }

  private static List<List<Table>> inGroups(List<Table> tables, int size) {
    return IntStream.iterate(0, first -> first < tables.size(), first -> first + size)
        .mapToObj(first -> tables.subList(first, Math.min(first + size, tables.size())))
        .toList();
  }

  private static ObjectName nameOf(Table table) {
    return new ObjectName(ObjectType.TABLE, table.name(), null);
  }

  private static Source source(String type) {
    return new Source(UUID.randomUUID().toString(), type, "localhost", "default", "0", null);
  }
}
