package dev.wakeline.hive;

import static java.util.stream.Collectors.toList;

import dev.wakeline.emitter.hive.DatabaseCopy;
import dev.wakeline.emitter.hive.DefinitionRecords;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.DatabaseChange;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.TableChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import org.apache.avro.specific.SpecificRecord;

/** Turns copies of tables into redacted records, on the emitter's thread. */
final class TableRecords {
  private TableRecords() {}

  static SpecificRecord ddl(Statement statement, List<Change> changes, List<DatabaseCopy> dropped) {
    return new Ddl(
        changes.stream().map(TableRecords::change).collect(toList()),
        statement.startedAt,
        statement.id,
        statement.sessionId,
        statement.user,
        statement.clientAddress,
        dropped.stream().map(TableRecords::drop).collect(toList()));
  }

  static List<Partition> partitions(Partitions partitions) {
    List<Partition> records = new ArrayList<>();
    new TreeMap<>(partitions.listed)
        .forEach(
            (name, location) ->
                records.add(new Partition(name, DefinitionRecords.location(location))));
    return records;
  }

  private static TableChange change(Change change) {
    return new TableChange(
        ChangeType.valueOf(change.type.name()),
        change.table,
        change.newName,
        DefinitionRecords.tableInUse(change.after),
        partitions(change.partitions),
        ObjectType.TABLE,
        DefinitionRecords.tableInUse(change.before),
        change.partitions.count,
        Collections.emptyList(),
        /* address= */ null);
  }

  private static DatabaseChange drop(DatabaseCopy database) {
    return new DatabaseChange(
        ChangeType.DROP, database.name, DefinitionRecords.database(database), /* after= */ null);
  }
}
