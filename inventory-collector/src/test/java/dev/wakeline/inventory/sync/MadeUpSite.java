package dev.wakeline.inventory.sync;

import dev.wakeline.events.Column;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Site;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A site in memory, for the faults that a real one cannot be made to have. */
final class MadeUpSite implements SiteReader {
  /** Each table's one column, by the table's full name. */
  final NavigableMap<String, String> columns = new TreeMap<>();

  final Map<String, List<String>> partitions = new HashMap<>();
  final Set<String> refused = new HashSet<>();
  final Set<String> unlisted = new HashSet<>();
  Hint hint = Hint.NONE;
  Progress progress;
  boolean stamped;
  int tablesRead;
  int partitionsRead;
  Runnable afterRead = () -> {};

  void add(String shelf, int tables) {
    for (int number = 0; number < tables; number++) {
      columns.put(String.format(Locale.ROOT, "%s.t%04d", shelf, number), "id");
    }
  }

  @Override
  public Site site() {
    return new Site(ObjectType.TABLE, null, null);
  }

  @Override
  public Optional<Progress> progress() {
    return Optional.ofNullable(progress);
  }

  @Override
  public Map<String, String> shelves() {
    Map<String, String> shelves = new HashMap<>();
    columns.keySet().forEach(name -> shelves.put(name.substring(0, name.indexOf('.')), NO_STAMP));
    return shelves;
  }

  @Override
  public Map<String, String> tables(String shelf) throws Refusal {
    check(shelf);
    Map<String, String> tables = new HashMap<>();
    columns
        .subMap(shelf + ".", shelf + "/")
        .forEach(
            (name, column) -> {
              if (!unlisted.contains(name)) {
                tables.put(name.substring(shelf.length() + 1), stamped ? column : NO_STAMP);
              }
            });
    return tables;
  }

  @Override
  public Map<String, FoundTable> read(String shelf, List<String> tables) throws Refusal {
    Map<String, FoundTable> found = new HashMap<>();
    for (String table : tables) {
      String name = shelf + "." + table;
      check(name);
      if (columns.containsKey(name)) {
        TableDefinition definition =
            TableDefinition.newBuilder()
                .setType(TableType.MANAGED)
                .setColumns(List.of(new Column(columns.get(name), "int", null)))
                .build();
        found.put(table, new FoundTable(name, definition, null, (long) tablesRead++, null, null));
      }
    }
    afterRead.run();
    return found;
  }

  @Override
  public Hint hint(String cursor, Set<String> shelves) {
    return hint;
  }

  @Override
  public Optional<List<String>> partitionNames(String shelf, String table, FoundTable found) {
    return Optional.ofNullable(partitions.get(found.getName()));
  }

  @Override
  public List<Partition> partitions(
      String shelf, String table, FoundTable found, List<String> names, boolean afresh) {
    partitionsRead++;
    return names.stream().map(name -> new Partition(name, null)).toList();
  }

  private void check(String name) throws Refusal {
    if (refused.contains(name)) {
      throw new Refusal("Closed to password=hunter2");
    }
  }
}
