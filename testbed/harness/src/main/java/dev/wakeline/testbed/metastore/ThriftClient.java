package dev.wakeline.testbed.metastore;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.hive.metastore.api.Catalog;
import org.apache.hadoop.hive.metastore.api.CreateCatalogRequest;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.DropPartitionsRequest;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.NotificationEventRequest;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.RequestPartsSpec;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSocket;

/**
 * The operations of a {@link dev.wakeline.testbed.MetastoreSession}. They run in the metastore's
 * JVM, with the generated client of its own version, and reach it over its socket.
 *
 * <p>A table is named db.table. To make or drop something in another catalog, put "catalog/" in
 * front. Lists are joined by a comma and a space: "id int, amount decimal(10,2)".
 */
public final class ThriftClient implements AutoCloseable {
  private static final String PARTITION_KEY = "dt";

  private final TSocket socket;
  private final ThriftHiveMetastore.Client client;
  private String user = "";

  public ThriftClient(String host, int port) throws TException {
    socket = new TSocket(host, port);
    socket.open();
    client = new ThriftHiveMetastore.Client(new TBinaryProtocol(socket));
  }

  public void becomeUser(String name) throws TException {
    client.set_ugi(name, List.of());
    user = name;
  }

  /** The log's tables are made when they are first read, and its listener needs them sooner. */
  public void readNotificationLog() throws TException {
    client.get_current_notificationEventId();
    client.get_next_notification(new NotificationEventRequest(0));
  }

  public void createCatalog(String name, String location) throws TException {
    client.create_catalog(new CreateCatalogRequest(new Catalog(name, location)));
  }

  public void createDatabase(String name) throws TException {
    Database database = new Database(Name.of(name).database, null, null, new HashMap<>());
    database.setOwnerName(user);
    Name.of(name).catalog.ifPresent(catalog -> database.setCatalogName(catalog));
    client.create_database(database);
  }

  public void setDatabaseOwner(String name, String owner) throws TException {
    Database database = client.get_database(name);
    database.setOwnerName(owner);
    client.alter_database(name, database);
  }

  /** With CASCADE, which the server carries out in one transaction. */
  public void dropDatabase(String name) throws TException {
    client.drop_database(Name.of(name).databaseInCatalog(), true, true);
  }

  public void createTable(String name, String columns) throws TException {
    client.create_table(textTable(Name.of(name), columns));
  }

  /** Partitioned by "dt string". */
  public void createPartitionedTable(String name, String columns) throws TException {
    Table table = textTable(Name.of(name), columns);
    table.setPartitionKeys(columns(PARTITION_KEY + " string"));
    client.create_table(table);
  }

  /** Numbered from 0 after the prefix, and last changed long ago, as a site's old tables are. */
  public void createOldTables(String prefix, String count, String columns) throws TException {
    for (int number = 0; number < Integer.parseInt(count); number++) {
      Table table = textTable(Name.of(prefix + number), columns);
      table.setParameters(Map.of("transient_lastDdlTime", "1500000000"));
      client.create_table(table);
    }
  }

  public void addColumn(String name, String column) throws TException {
    alter(name, table -> table.getSd().getCols().addAll(columns(column)));
  }

  /** Drops, renames, retypes or moves columns. */
  public void setColumns(String name, String columns) throws TException {
    alter(name, table -> table.getSd().setCols(columns(columns)));
  }

  public void setProperty(String name, String property, String value) throws TException {
    alter(name, table -> table.putToParameters(property, value));
  }

  public void setSerDe(String name, String serDe, String property, String value) throws TException {
    SerDeInfo info = new SerDeInfo(null, serDe, Map.of(property, value));
    alter(name, table -> table.getSd().setSerdeInfo(info));
  }

  public void setLocation(String name, String location) throws TException {
    alter(name, table -> table.getSd().setLocation(location));
  }

  public void renameTable(String name, String newName) throws TException {
    alter(
        name,
        table -> {
          table.setDbName(Name.of(newName).database);
          table.setTableName(Name.of(newName).table);
        });
  }

  /** From Hive 3 on. Takes all of the table's partitions. */
  public void truncate(String name) throws TException {
    client.truncate_table(Name.of(name).database, Name.of(name).table, null);
  }

  public void dropTable(String name) throws TException {
    client.drop_table(Name.of(name).databaseInCatalog(), Name.of(name).table, true);
  }

  /** Each is a value, or a value, " at " and a location. */
  public void addPartitions(String name, String partitions) throws TException {
    Table table = get(Name.of(name));
    List<Partition> added = new ArrayList<>();
    for (String text : split(partitions)) {
      String[] words = text.split(" at ", 2);
      StorageDescriptor storage = new StorageDescriptor(table.getSd());
      storage.setLocation(words.length == 2 ? words[1] : null);
      added.add(
          new Partition(
              List.of(words[0]),
              table.getDbName(),
              table.getTableName(),
              0,
              0,
              storage,
              new HashMap<>()));
    }
    client.add_partitions(added);
  }

  public void renamePartition(String name, String value, String newValue) throws TException {
    Name table = Name.of(name);
    Partition partition = client.get_partition(table.database, table.table, List.of(value));
    partition.setValues(List.of(newValue));
    client.rename_partition(table.database, table.table, List.of(value), partition);
  }

  public void movePartition(String name, String value, String location) throws TException {
    Name table = Name.of(name);
    Partition partition = client.get_partition(table.database, table.table, List.of(value));
    partition.getSd().setLocation(location);
    client.alter_partition(table.database, table.table, partition);
  }

  /** Of all the table's partitions, in one call. */
  public void setPartitionProperty(String name, String property, String value) throws TException {
    Name table = Name.of(name);
    List<Partition> partitions = client.get_partitions(table.database, table.table, (short) -1);
    partitions.forEach(partition -> partition.putToParameters(property, value));
    client.alter_partitions(table.database, table.table, partitions);
  }

  public void dropPartitions(String name, String values) throws TException {
    List<String> names = split(values).stream().map(value -> PARTITION_KEY + "=" + value).toList();
    client.drop_partitions_req(
        new DropPartitionsRequest(
            Name.of(name).database, Name.of(name).table, RequestPartsSpec.names(names)));
  }

  @Override
  public void close() {
    socket.close();
  }

  private void alter(String name, Consumer<Table> change) throws TException {
    Table table = get(Name.of(name));
    change.accept(table);
    client.alter_table(Name.of(name).database, Name.of(name).table, table);
  }

  private Table get(Name name) throws TException {
    return client.get_table_req(new GetTableRequest(name.database, name.table)).getTable();
  }

  private Table textTable(Name name, String columns) {
    StorageDescriptor storage = new StorageDescriptor();
    storage.setCols(columns(columns));
    storage.setInputFormat("org.apache.hadoop.mapred.TextInputFormat");
    storage.setOutputFormat("org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
    storage.setSerdeInfo(
        new SerDeInfo(null, "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe", Map.of()));
    Table table =
        new Table(
            name.table,
            name.database,
            user,
            0,
            0,
            0,
            storage,
            List.of(),
            Map.of(),
            null,
            null,
            "MANAGED_TABLE");
    name.catalog.ifPresent(catalog -> table.setCatName(catalog));
    return table;
  }

  private static List<FieldSchema> columns(String columns) {
    return split(columns).stream()
        .map(column -> column.split(" ", 2))
        .map(words -> new FieldSchema(words[0], words[1], null))
        .collect(toCollection(ArrayList::new));
  }

  private static List<String> split(String list) {
    return List.of(list.split(", ", -1));
  }

  private record Name(Optional<String> catalog, String database, String table) {
    static Name of(String text) {
      int slash = text.indexOf('/');
      String[] parts = text.substring(slash + 1).split("\\.", 2);
      return new Name(
          slash < 0 ? Optional.empty() : Optional.of(text.substring(0, slash)),
          parts[0],
          parts[parts.length - 1]);
    }

    /** How calls that have no argument for the catalog take it. */
    String databaseInCatalog() {
      return catalog.map(name -> "@" + name + "#").orElse("") + database;
    }
  }
}
