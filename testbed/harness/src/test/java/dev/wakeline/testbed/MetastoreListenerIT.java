package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.DatabaseChange;
import dev.wakeline.events.DatabaseDefinition;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Loss;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.SourceState;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.testbed.RecordingCollector.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The packaged listener in a standalone metastore, which a Thrift client changes with no hook. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MetastoreListenerIT {
  private static final String AVRO = "org.apache.hadoop.hive.serde2.avro.AvroSerDe";
  private static final String TEXT = "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe";

  private final RecordingCollector collector = new RecordingCollector();
  private Path folder;
  private Metastore metastore;
  private MetastoreSession client;
  private MetastoreEvents events;

  HiveEngine engine() {
    return HiveEngine.HIVE_4_MR;
  }

  @BeforeAll
  void start(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path shared) throws IOException {
    folder = shared;
    metastore =
        Metastore.start(
            new MetastoreSetup(engine(), folder)
                .vetoing()
                .wakeline("wakeline.url", collector.url()));
    await("a heartbeat before any change").until(() -> !collector.events().isEmpty());
    client = metastore.openSession("alice");
    events = new MetastoreEvents(collector, name -> client.call("createDatabase", name));
    client.call("createDatabase", "dw");
  }

  @BeforeEach
  void forgetEarlierEvents() {
    events.take();
  }

  @AfterAll
  void stop() {
    try (collector) {
      metastore.close();
    }
    assertThat(metastore.log()).doesNotContainPattern("WARN .* dev.wakeline");
    assertThat(collector.bodies(Loss.class)).isEmpty();
    assertThat(collector.bodies(Heartbeat.class))
        .last()
        .extracting(Heartbeat::getState)
        .isEqualTo(SourceState.STOPPED);
    assertThat(MetastoreEvents.sourceIds(collector)).hasSize(1);
    assertThat(collector.events().toString()).doesNotContain("hunter2");
  }

  @Test
  void eachChangeBeginsWhereTheLastEndedHoweverTheClientSpeltIt() {
    client.call("createTable", "DW.Orders", "Id int, Note int, Device struct<Os:string>");
    client.call("setColumns", "dw.orders", "ID bigint, Note string");
    client.call("renameTable", "dw.orders", "DW.Sales");
    client.call("setLocation", "dw.sales", folder + "//moved/");
    client.call("setProperty", "dw.sales", "comment", "From mysql://etl:hunter2@db/shop");
    client.call("dropTable", "dw.sales");

    List<Ddl> sent = events.take();
    assertThat(EventSummary.of(sent))
        .containsExactly(
            "ddl CREATE dw.orders MANAGED text (id int, note int, device struct<Os:string>)",
            "ddl ALTER dw.orders MANAGED text (id bigint, note string)",
            "ddl RENAME dw.orders to dw.sales MANAGED text (id bigint, note string)",
            "ddl ALTER dw.sales MANAGED text (id bigint, note string)",
            "ddl ALTER dw.sales MANAGED text (id bigint, note string) 'From mysql://***@db/shop'",
            "ddl DROP dw.sales");
    List<TableChange> changes = MetastoreEvents.changes(sent);
    assertThat(changes.get(0).getBefore()).isEmpty();
    for (int next = 1; next < changes.size(); next++) {
      assertThat(changes.get(next).getBefore()).isEqualTo(changes.get(next - 1).getAfter());
    }
    assertThat(changes.subList(1, 4))
        .map(change -> change.getAfter().flatMap(TableDefinition::getLocation).orElseThrow())
        .containsExactly(uri("warehouse/dw.db/orders"), uri("warehouse/dw.db/sales"), uri("moved"));
  }

  @Test
  void anEventNamesItsUserAddressTimeAndEngine() {
    long before = System.currentTimeMillis();
    client.call("createTable", "dw.signed", "id int");
    long after = System.currentTimeMillis();
    try (MetastoreSession nameless = metastore.openSession()) {
      nameless.call("dropTable", "dw.signed");
    }

    List<Ddl> sent = events.take();
    assertThat(sent).map(Ddl::getUser).containsExactly(Optional.of("alice"), Optional.empty());
    assertThat(sent).map(Ddl::getClientAddress).containsOnly(Optional.of("127.0.0.1"));
    assertThat(sent.get(0).getStartedAt()).isBetween(before, after);
    for (Event event : collector.events()) {
      assertThat(event.envelope().getSource().getEngine()).hasValue("Hive " + engine().version());
      if (event.body() instanceof Ddl ddl) {
        assertThat(event.envelope().getTime()).isEqualTo(ddl.getStartedAt());
      }
    }
  }

  @Test
  void twoColumnsAddedUnderOneTimestampAreTwoChanges() {
    client.call("createTable", "dw.quick", "id int");
    events.take();
    // Each sends back the transient_lastDdlTime that it read.
    client.call("addColumn", "dw.quick", "a int");
    client.call("addColumn", "dw.quick", "b int");

    assertThat(events.takeLines())
        .containsExactly(
            "ddl ALTER dw.quick MANAGED text (id int, a int)",
            "ddl ALTER dw.quick MANAGED text (id int, a int, b int)");
  }

  @Test
  void whatFailsOrIsRolledBackSendsNothing() {
    client.call("createDatabase", "vetoed");
    client.call("createPartitionedTable", "vetoed.kept", "id int");
    client.call("addPartitions", "vetoed.kept", "1");
    events.take();

    assertThat(client.attempt("createDatabase", "vetoed").error()).contains("already exists");
    assertThat(client.attempt("createTable", "vetoed.kept", "id int").error())
        .contains("already exists");
    assertThat(client.attempt("addColumn", "vetoed.kept", "a nonsense").error())
        .contains("Invalid column");
    assertThat(client.attempt("addPartitions", "vetoed.kept", "2, 1").succeeded()).isFalse();
    assertThat(client.attempt("dropTable", "vetoed.absent").succeeded()).isFalse();
    assertThat(client.attempt("addColumn", "vetoed.kept", "vetoed int").error())
        .contains("the veto");
    // The metastore has called the table's drop a success by the time that this is rolled back.
    assertThat(client.attempt("dropDatabase", "vetoed").error()).contains("the veto");
    assertThat(events.take()).isEmpty();

    client.call("dropTable", "vetoed.kept");
    assertThat(events.takeChanges())
        .singleElement()
        .satisfies(drop -> assertThat(drop.getBefore().orElseThrow().getColumns()).hasSize(1));
  }

  @Test
  void aDatabaseIsDroppedAfterEachOfItsTables() {
    client.call("createDatabase", "Doomed");
    client.call("createTable", "doomed.a", "id int");
    client.call("createPartitionedTable", "doomed.b", "id int");
    DatabaseDefinition made =
        events.take().get(0).getDatabaseChanges().get(0).getAfter().orElseThrow();
    client.call("dropDatabase", "doomed");

    List<Ddl> sent = events.take();
    assertThat(EventSummary.of(sent))
        .containsExactlyInAnyOrder(
            "ddl DROP doomed.a", "ddl DROP doomed.b", "ddl DROP database doomed");
    assertThat(MetastoreEvents.changes(sent)).allMatch(drop -> drop.getBefore().isPresent());
    assertThat(sent.get(2).getDatabaseChanges().get(0).getBefore()).hasValue(made);
    assertThat(made).isEqualTo(new DatabaseDefinition(null, "alice", uri("warehouse/doomed.db")));
  }

  @Test
  void aDatabaseWithANewOwnerIsAltered() {
    assumeTrue(engine().major() > 2, "Hive 2.3 raises no such event");
    client.call("setDatabaseOwner", "dw", "bob");
    client.call("setDatabaseOwner", "dw", "bob");

    String location = uri("warehouse/dw.db");
    assertThat(events.take())
        .flatMap(Ddl::getDatabaseChanges)
        .containsExactly(
            new DatabaseChange(
                ChangeType.ALTER,
                "dw",
                new DatabaseDefinition(null, "alice", location),
                new DatabaseDefinition(null, "bob", location)));
  }

  @Test
  void anAlterThatLeavesTheDefinitionNamesWhatItChanged() {
    client.call("createPartitionedTable", "dw.quiet", "id int");
    events.take();
    client.call("setProperty", "dw.quiet", "jdbc.password", "hunter2");
    client.call("setSerDe", "dw.quiet", TEXT, "field.delim", "|");
    client.call("setColumns", "dw.quiet", "ID int");

    List<TableChange> changes = events.takeChanges();
    assertThat(changes).map(TableChange::getType).containsOnly(ChangeType.SET_PROPERTIES);
    assertThat(changes).allMatch(change -> change.getBefore().isEmpty());
    assertThat(changes)
        .map(change -> change.getAfter().flatMap(TableDefinition::getLayout))
        .map(layout -> layout.map(told -> told.getProperties().get("field.delim")).orElse("none"))
        .containsExactly("none", "|", "none");
    assertThat(changes)
        .map(TableChange::getProperties)
        .containsExactly(List.of("jdbc.password"), List.of("serde.field.delim"), List.of());
  }

  @Test
  void partitionsAreAddedRenamedMovedAndDropped() {
    client.call("createPartitionedTable", "dw.days", "id int");
    events.take();

    client.call("addPartitions", "dw.days", "12:00, far at " + uri("far"));
    assertThat(events.takeChanges())
        .flatMap(TableChange::getPartitions)
        .containsExactlyInAnyOrder(
            new Partition("dt=12%3A00", null), new Partition("dt=far", uri("far")));
    client.call("renamePartition", "dw.days", "12:00", "noon");
    assertThat(events.takeLines())
        .containsExactly(
            "ddl DROP_PARTITIONS dw.days [dt=12%3A00]", "ddl SET_PARTITIONS dw.days [dt=noon]");
    client.call("movePartition", "dw.days", "far", uri("warehouse/dw.db/days/back"));
    assertThat(events.takeLines()).containsExactly("ddl SET_PARTITIONS dw.days [dt=far]");
    client.call("dropPartitions", "dw.days", "noon");
    assertThat(events.takeLines()).containsExactly("ddl DROP_PARTITIONS dw.days [dt=noon]");
  }

  @Test
  void aLongListOfPartitionsIsCountedAndCutButKeepsThoseOutside() throws IOException {
    client.call("createPartitionedTable", "dw.many", "id int");
    events.take();
    List<String> values = IntStream.range(0, 1_010).mapToObj(Integer::toString).toList();
    for (String value : values) {
      // Or Hadoop would start a process for each folder that it makes.
      Files.createDirectory(folder.resolve("warehouse/dw.db/many/dt=" + value));
    }
    client.call("addPartitions", "dw.many", String.join(", ", values) + ", z at " + uri("outside"));

    TableChange added = events.takeChanges().get(0);
    assertThat(added.getPartitionCount()).isEqualTo(1_011);
    assertThat(added.getPartitions().size()).isBetween(1_000, 1_001);
    assertThat(added.getPartitions()).contains(new Partition("dt=z", uri("outside")));
  }

  @Test
  void theEventsOfOneCallOnManyPartitionsAreBatched() {
    client.call("createPartitionedTable", "dw.counted", "id int");
    client.call(
        "addPartitions",
        "dw.counted",
        IntStream.range(0, 40).mapToObj(Integer::toString).collect(joining(", ")));
    events.take();
    client.call("setPartitionProperty", "dw.counted", "checked", "yes");

    List<TableChange> changes = events.takeChanges();
    assertThat(changes)
        .hasSizeLessThan(20)
        .map(TableChange::getType)
        .containsOnly(ChangeType.SET_PROPERTIES);
    assertThat(changes).allMatch(change -> change.getProperties().contains("checked"));
    assertThat(changes.stream().mapToInt(TableChange::getPartitionCount).sum()).isEqualTo(40);
    assertThat(changes).flatMap(TableChange::getPartitions).hasSize(40).doesNotHaveDuplicates();
  }

  @Test
  void aTruncateIsToldFromAnAlter() {
    assumeTrue(engine().major() > 2, "Hive 2.3 does not flag it");
    client.call("createTable", "dw.emptied", "id int");
    client.call("createPartitionedTable", "dw.emptied_days", "id int");
    client.call("addPartitions", "dw.emptied_days", "1");
    events.take();
    client.call("truncate", "dw.emptied");
    client.call("truncate", "dw.emptied_days");

    assertThat(events.takeLines())
        .filteredOn(line -> !line.contains("SET_PROPERTIES"))
        .containsExactly("ddl TRUNCATE dw.emptied", "ddl TRUNCATE dw.emptied_days [dt=1]");
  }

  @Test
  void anotherCatalogsTablesAreNotTheDefaultCatalogs() {
    assumeTrue(engine().major() > 2, "Hive 2.3 has no catalogs");
    client.call("createCatalog", "lake", uri("lake"));
    client.call("createDatabase", "lake/dw");
    client.call("createTable", "lake/dw.orders", "id int");
    client.call("dropDatabase", "lake/dw");

    List<Ddl> sent = events.take();
    assertThat(EventSummary.of(sent))
        .containsExactly(
            "ddl CREATE lake.dw.orders MANAGED text (id int)", "ddl DROP lake.dw.orders");
    assertThat(MetastoreEvents.changes(sent))
        .map(TableChange::getObjectType)
        .containsOnly(ObjectType.CATALOG_TABLE);
  }

  @Test
  void columnsThatASerDeKeepsElsewhereAreUnknown() {
    client.call("createTable", "dw.avro", "stale int");
    events.take();
    client.call("setSerDe", "dw.avro", AVRO, "avro.schema.url", uri("order.avsc"));
    client.call(
        "setProperty",
        "dw.avro",
        "avro.schema.literal",
        "{\"type\":\"record\",\"name\":\"r\",\"fields\":[{\"name\":\"Id\",\"type\":[\"null\",\"long\"]}]}");

    assertThat(events.takeChanges())
        .map(change -> change.getAfter().orElseThrow().getColumns())
        .containsExactly(List.of(), List.of(new Column("id", "bigint", null)));
  }

  @Test
  void fiveThousandColumnsArriveWhole() {
    client.call(
        "createTable",
        "dw.wide",
        IntStream.range(0, 5_000).mapToObj(n -> "c" + n + " int").collect(joining(", ")));

    assertThat(events.takeChanges().get(0).getAfter().orElseThrow().getColumns().size())
        .isEqualTo(5_000);
  }

  private String uri(String path) {
    return "file:" + folder.resolve(path);
  }
}
