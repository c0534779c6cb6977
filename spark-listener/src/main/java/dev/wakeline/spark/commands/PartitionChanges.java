package dev.wakeline.spark.commands;

import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.objects.Paths;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Read;
import dev.wakeline.spark.run.Write;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Reads the commands that name partitions. They do not hold the table, so keys stay as written. */
final class PartitionChanges {
  private PartitionChanges() {}

  static void add(Step step, DataObject table) {
    List<Partition> added = new ArrayList<>();
    for (Tuple2<?, ?> entry : Scala.<Tuple2<?, ?>>list(step.plan, "partitionSpecsAndLocs")) {
      added.add(partition(step, entry._1(), Scala.unwrapped(entry._2())));
    }
    if (Scala.flag(step.plan, "ifNotExists")
        && added.stream().anyMatch(partition -> partition.getLocation().isPresent())) {
      step.run.partialReasons.add("Spark does not tell whether the partitions existed already");
    }
    change(step, table, ChangeType.SET_PARTITIONS, added);
  }

  static void drop(Step step, DataObject table) {
    List<Partition> dropped = new ArrayList<>();
    Scala.list(step.plan, "specs").forEach(values -> dropped.add(partition(step, values, null)));
    change(step, table, ChangeType.DROP_PARTITIONS, dropped);
  }

  static void rename(Step step, DataObject table) {
    Partition old = partition(step, Scala.get(step.plan, "oldPartition"), null);
    if (step.succeeded()) {
      step.run.addChange(ChangeType.DROP_PARTITIONS, table).getPartitions().add(old);
    }
    Partition renamed = partition(step, Scala.get(step.plan, "newPartition"), null);
    change(step, table, ChangeType.SET_PARTITIONS, Collections.singletonList(renamed));
  }

  static void move(Step step, DataObject table, Object values) {
    Partition moved = partition(step, values, Scala.find(step.plan, "location"));
    change(step, table, ChangeType.SET_PARTITIONS, Collections.singletonList(moved));
  }

  static void truncate(Step step, DataObject table) {
    step.is("TRUNCATE");
    Object values = Scala.find(step.plan, "partitionSpec");
    // A V2 table's partition has no name, and TRUNCATE without one would mean the whole table.
    boolean unnamed = step.kind().equals("TruncatePartition");
    Write write = new Write(table, unnamed ? WriteMode.UPDATE : WriteMode.TRUNCATE);
    if (values != null && !unnamed) {
      write.add(partition(step, values, null));
    }
    step.run.add(write);
  }

  static void load(Step step, DataObject table) {
    step.is("LOAD");
    boolean local = Scala.flag(step.plan, "isLocal");
    Paths paths = step.catalogs.paths;
    String path = Scala.text(step.plan, "path");
    Read read =
        step.run.read(Paths.withoutGlob(local ? paths.localObject(path) : paths.object(path)));
    read.direct = true;
    read.moved = !local;
    read.usedColumnsUnknown = true;
    Write write =
        new Write(
            table, Scala.flag(step.plan, "isOverwrite") ? WriteMode.OVERWRITE : WriteMode.APPEND);
    Map<String, String> values = Scala.options(Scala.find(step.plan, "partition"));
    PartitionNames.fix(write, values, new ArrayList<>(values.keySet()), step.catalogs.secrets);
    step.run.add(write);
  }

  private static void change(
      Step step, DataObject table, ChangeType type, List<Partition> partitions) {
    partitions.forEach(Alterations.touch(step, table)::add);
    if (step.succeeded()) {
      step.run.addChange(type, table).getPartitions().addAll(partitions);
    }
  }

  private static Partition partition(Step step, Object values, @Nullable Object location) {
    return new Partition(
        PartitionNames.of(Scala.options(values), step.catalogs.secrets),
        step.catalogs.definitions.location(location));
  }
}
