package dev.wakeline.inventory.metastore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.wakeline.emitter.hive.Definition;
import dev.wakeline.emitter.hive.DefinitionRecords;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.inventory.sync.Hint;
import dev.wakeline.inventory.sync.Refusal;
import dev.wakeline.inventory.sync.SiteReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.ClientCapabilities;
import org.apache.hadoop.hive.metastore.api.ClientCapability;
import org.apache.hadoop.hive.metastore.api.DatabaseType;
import org.apache.hadoop.hive.metastore.api.GetTablesRequest;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.UnknownDBException;
import org.jspecify.annotations.Nullable;

/** Asks only what Hive 2.3, 3.1 and 4.0 all answer, and spells it with the listener's own code. */
final class MetastoreReader implements SiteReader {
  private static final int MAX_PARTITIONS = 100_000;

  /** Before Hive 4, every metastore gives this as its version. */
  private static final String NO_VERSION = "3.0";

  private static final Pattern FILE_SYSTEM = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*://[^/]+");

  private final Calls calls;
  private final ChangeFinder changes;
  private final PartitionLocations locations;
  private final Map<String, Boolean> remoteDatabases;
  private final String version;
  private final Configuration conf = new Configuration(false);

  /** Tables that were read, and whose partitions are yet to be asked for. */
  private final Set<String> partitioned = new HashSet<>();

  MetastoreReader(
      Calls calls,
      ChangeFinder changes,
      PartitionLocations locations,
      Map<String, Boolean> remoteDatabases)
      throws IOException, InterruptedException {
    this.calls = calls;
    this.changes = changes;
    this.locations = locations;
    this.remoteDatabases = remoteDatabases;
    this.version = calls.make(metastore -> metastore.getVersion());
  }

  @Override
  public Site site() {
    return new Site(
        ObjectType.TABLE, null, version.equals(NO_VERSION) ? "Hive" : "Hive " + version);
  }

  @Override
  public Map<String, String> shelves() throws IOException, InterruptedException {
    Map<String, String> shelves = unstamped(calls.make(metastore -> metastore.get_all_databases()));
    remoteDatabases.keySet().retainAll(shelves.keySet());
    return shelves;
  }

  @Override
  public Hint hint(@Nullable String cursor, Set<String> shelves)
      throws IOException, InterruptedException {
    return changes.since(cursor, shelves, calls);
  }

  @Override
  public Map<String, String> tables(String shelf) throws IOException, InterruptedException {
    if (isRemote(shelf)) {
      throw new Refusal("It mirrors a database of another system, which each poll would load.");
    }
    return unstamped(calls.make(metastore -> metastore.get_all_tables(shelf)));
  }

  private boolean isRemote(String shelf) throws IOException, InterruptedException {
    if (!version.equals(NO_VERSION) && !remoteDatabases.containsKey(shelf)) {
      try {
        DatabaseType type = calls.make(metastore -> metastore.get_database(shelf)).getType();
        remoteDatabases.put(shelf, type == DatabaseType.REMOTE);
      } catch (Refusal droppedOrClosed) {
        remoteDatabases.put(shelf, false);
      }
    }
    return remoteDatabases.getOrDefault(shelf, false);
  }

  @Override
  public Map<String, FoundTable> read(String shelf, List<String> tables)
      throws IOException, InterruptedException {
    Map<String, FoundTable> found = new HashMap<>();
    for (Table table : stored(shelf, tables)) {
      // Hive 4 takes the database's name as a pattern.
      if (shelf.equalsIgnoreCase(table.getDbName())) {
        found.put(table.getTableName(), spell(shelf + "." + table.getTableName(), table));
      }
    }
    return found;
  }

  /** Unlike the call for one table, this one is never translated to suit the client. */
  private List<Table> stored(String shelf, List<String> tables)
      throws IOException, InterruptedException {
    GetTablesRequest request = new GetTablesRequest(shelf);
    request.setTblNames(tables);
    request.setCapabilities(new ClientCapabilities(List.of(ClientCapability.INSERT_ONLY_TABLES)));
    return calls.make(
        metastore -> {
          try {
            return metastore.get_table_objects_by_name_req(request).getTables();
          } catch (UnknownDBException dropped) {
            return List.of();
          }
        });
  }

  private FoundTable spell(String name, Table table) throws Refusal {
    Map<String, String> properties = requireNonNullElse(table.getParameters(), Map.of());
    TableDefinition definition;
    try {
      useFileSystemOf(table.isSetSd() ? table.getSd().getLocation() : null);
      definition = requireNonNull(DefinitionRecords.table(new Definition(table, conf)));
      if (definition.getColumns().stream().anyMatch(column -> column.getType() == null)) {
        throw new Refusal("One of its columns has no type.");
      }
    } catch (RuntimeException e) {
      throw new Refusal("Its definition makes no sense (" + e.getClass().getSimpleName() + ").");
    }
    if (table.getPartitionKeysSize() > 0
        && definition.getType() != TableType.VIEW
        && !isPartitionedByFolders(properties)) {
      partitioned.add(name);
    }
    return new FoundTable(
        name,
        definition,
        millis(Integer.toString(table.getCreateTime())),
        millis(properties.getOrDefault(ChangeFinder.DDL_TIME, "")),
        null,
        null);
  }

  /** Spark then takes every folder for a partition, whatever the metastore has. */
  private static boolean isPartitionedByFolders(Map<String, String> properties) {
    return !"hive".equalsIgnoreCase(properties.getOrDefault("spark.sql.sources.provider", "hive"))
        && !"catalog".equals(properties.get("spark.sql.partitionProvider"));
  }

  /** The metastore does not tell its default file system, but it has qualified this location. */
  private void useFileSystemOf(@Nullable String location) {
    Matcher fileSystem = FILE_SYSTEM.matcher(String.valueOf(location));
    conf.set("fs.defaultFS", fileSystem.lookingAt() ? fileSystem.group() : "file:///");
  }

  @Override
  public Optional<List<String>> partitionNames(String shelf, String table, FoundTable found)
      throws IOException, InterruptedException {
    if (!partitioned.remove(found.getName())) {
      return Optional.empty();
    }
    List<String> names =
        calls.make(metastore -> metastore.get_partition_names(shelf, table, Short.MAX_VALUE));
    if (names.size() == Short.MAX_VALUE) {
      if (calls.make(metastore -> metastore.get_num_partitions_by_filter(shelf, table, ""))
          > MAX_PARTITIONS) {
        throw new Refusal("Its partitions are over the limit of " + MAX_PARTITIONS + ".");
      }
      names = calls.make(metastore -> metastore.get_partition_names(shelf, table, (short) -1));
    }
    return Optional.of(names.stream().sorted().toList());
  }

  @Override
  public List<Partition> partitions(
      String shelf, String table, FoundTable found, List<String> names, boolean afresh)
      throws IOException, InterruptedException {
    String home = found.getDefinition().getLocation().orElse(null);
    useFileSystemOf(home);
    return locations.of(found, names, afresh, new PartitionLookup(calls, shelf, table, home, conf));
  }

  private static Map<String, String> unstamped(List<String> names) {
    return names.stream().distinct().collect(toMap(name -> name, name -> NO_STAMP));
  }

  private static @Nullable Long millis(String seconds) {
    return seconds.matches("[1-9][0-9]{0,9}") ? Long.parseLong(seconds) * 1_000 : null;
  }
}
