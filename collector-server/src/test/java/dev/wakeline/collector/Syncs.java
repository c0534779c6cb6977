package dev.wakeline.collector;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.CopyJob;
import dev.wakeline.events.FileLayout;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Plugin;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import dev.wakeline.events.inventory.FoundTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Tables of MySQL and Hive, and DataX's runs between them. A column is "name type". */
public final class Syncs {
  public static final String DELIMITED = "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe";

  private final TestCollector collector;
  private final Story hive = new Story(newId(), "default", "metastore-listener");
  private final Story datax = new Story(newId(), "default", "java-agent");

  public Syncs(TestCollector collector) {
    this.collector = collector;
    datax.pause(Duration.ofHours(1));
  }

  /** shop.orders has two shards, which have moved and got a column since the last job ran. */
  public Syncs movedShop() {
    String[] columns = {
      "id bigint(20) unsigned", "amount decimal(10,2)", "note text", "coupon int(11)"
    };
    inMySql("old-db", List.of("shop.orders_0", "shop.orders_1"), columns);
    inMySql("new-db", List.of("shop.orders_0", "shop.orders_1"), columns);
    TableDefinition sales =
        stored(
            "ods.sales",
            "text",
            Map.of("field.delim", "\t"),
            "amount decimal(10,2)",
            "id bigint",
            "city string",
            "note string");
    sales.setPartitionColumns(List.of(new Column("dt", "string", null)));
    inHive("ods.sales", sales);
    ran(
        "old-db",
        List.of("shop.orders_0", "shop.orders_1"),
        Story.locationOf("ods.sales") + "/dt=2026-02-28",
        new CopyJob(
            new Plugin(
                "mysqlreader", Map.of("where", "phone <> '13800138000'"), List.of("amount", "id")),
            new Plugin(
                "hdfswriter",
                Map.of(
                    "fileType",
                    "TEXT",
                    "fieldDelimiter",
                    ",",
                    "fileName",
                    "load",
                    "writeMode",
                    "append"),
                List.of("amount double", "id bigint")),
            3));
    Identities rules = new Identities(collector);
    rules.add("move", "mysql://old-db", "mysql://new-db", "2026-03-01T02:00:00Z");
    rules.add("shards", "mysql://new-db/shop.orders_{0..1}", "mysql://orders/shop.orders");
    if (collector.now().isBefore(Story.START.plus(Duration.ofHours(3)))) {
      collector.setTime(Story.START.plus(Duration.ofHours(3)));
    }
    return this;
  }

  public void inMySql(String server, List<String> tables, String... columns) {
    TableDefinition definition = definition(null, columns);
    Stocktaker inventory = Stocktaker.ofDatabase(newId(), "jdbc:mysql://" + server + "/");
    inventory.finds(
        tables.stream()
            .map(name -> Stocktaker.table(name, definition))
            .toArray(FoundTable.Builder[]::new));
    collector.send(inventory.source);
  }

  public void inHive(String table, TableDefinition definition) {
    hive.tell(Story.change(ChangeType.CREATE, table).setAfter(definition));
    collector.send(hive);
  }

  /** With null for the properties, it has no layout. */
  public static TableDefinition stored(
      String table, String format, Map<String, String> properties, String... columns) {
    TableDefinition definition = definition(Story.locationOf(table), columns);
    definition.setFormat(format);
    definition.setLayout(properties == null ? null : new FileLayout(DELIMITED, properties, false));
    return definition;
  }

  private static TableDefinition definition(String location, String... columns) {
    TableDefinition definition = Story.definition(TableType.MANAGED, location);
    definition.setColumns(
        Stream.of(columns)
            .map(column -> column.split(" ", 2))
            .map(parts -> new Column(parts[0], parts[1], null))
            .toList());
    return definition;
  }

  /** The setup is null for an agent that tells none. */
  public void ran(String server, List<String> tables, String folder, CopyJob setup) {
    Story.Statement run = datax.append(folder);
    for (String table : tables) {
      run.reading(Input.newBuilder().setObject(onServer(server, table)));
    }
    succeed(run, setup);
  }

  public void exported(String folder, String server, String table, CopyJob setup) {
    succeed(
        datax
            .select()
            .from(folder)
            .writing(
                Output.newBuilder().setObject(onServer(server, table)).setMode(WriteMode.APPEND)),
        setup);
  }

  private static ObjectName onServer(String server, String table) {
    return new ObjectName(ObjectType.JDBC_TABLE, table, "jdbc:mysql://" + server + "/");
  }

  private void succeed(Story.Statement run, CopyJob setup) {
    run.with(
            details ->
                details
                    .setId(newId())
                    .setEngine("datax")
                    .setStatement(null)
                    .setApplicationName("/jobs/orders.json")
                    .setCopyJob(setup))
        .succeeds();
    collector.send(datax);
  }

  /** Takes further parameters as name, value, name, value. */
  public JsonNode plan(String from, String to, String... more) {
    return collector.get(
        "sync-job/plan",
        ObjectArrays.concat(new String[] {"from", from, "to", to}, more, String.class));
  }

  private static String newId() {
    return UUID.randomUUID().toString();
  }
}
