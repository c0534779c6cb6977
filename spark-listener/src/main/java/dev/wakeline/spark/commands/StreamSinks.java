package dev.wakeline.spark.commands;

import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.SparkVersions;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Snapshot;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Write;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.connector.catalog.Table;

/** Reads one micro-batch of a streaming query. */
final class StreamSinks {
  private static final Pattern NO_DATASET = Pattern.compile("NoopTable|ConsoleTable|MemorySink");

  private StreamSinks() {}

  static boolean isBatch(LogicalPlan plan) {
    return Scala.kind(plan).startsWith("WriteToMicroBatchDataSource")
        || Scala.kind(plan).equals("WriteToContinuousDataSource");
  }

  static void read(Step step) {
    step.is("STREAM");
    LogicalPlan query = Trees.plan(step.plan, "query");
    Object sink = Scala.find(step.plan, "sink");
    if (sink == null) {
      toTable(step, query);
    } else if (Scala.is(sink, "ForeachBatchSink")) {
      toFunction(step, query);
    } else {
      toFiles(step, query, sink);
    }
  }

  private static void toTable(Step step, LogicalPlan query) {
    Object target = SparkVersions.streamTarget(step.plan);
    Table table = Objects.requireNonNull(Catalogs.table(target));
    if (Scala.is(table, "KafkaTable")) {
      Object progress = step.succeeded() ? Scala.find(step.physical, "commitProgress") : null;
      OutsideWrites.toKafka(
          step,
          query,
          Scala.options(Scala.get(step.plan, "writeOptions")),
          (Long) Scala.find(progress, "numOutputRows"));
      return;
    }
    DataObject object = step.catalogs.objectOf(target);
    if (object == null) {
      readForNoDataset(step, query, table);
      return;
    }
    Write write = new Write(object, mode(step));
    write.definition = step.catalogs.definitionOf(object, target);
    if (step.succeeded()) {
      Inserts.measure(step, write);
    }
    step.write(write, query, Step.names(query));
  }

  static void readForNoDataset(Step step, LogicalPlan query, Table table) {
    if (NO_DATASET.matcher(Scala.kind(table)).matches()) {
      step.reading.queries.read(query);
    } else {
      step.readOnly(query, table);
    }
  }

  /** The function gets the batch as an RDD, and its writes are executions inside this one. */
  private static void toFunction(Step step, LogicalPlan query) {
    Snapshot snapshot = step.reading.queries.snapshot(query);
    RDD<?> batch = SparkVersions.rdd(Objects.requireNonNull(step.execution.query));
    if (snapshot != null && batch != null) {
      step.reading.snapshots.put(batch.id(), snapshot);
      step.reading.batchRdds.add(batch.id());
    }
  }

  private static void toFiles(Step step, LogicalPlan query, Object sink) {
    CatalogTable table = (CatalogTable) Scala.find(step.plan, "catalogTable");
    Object folder = Scala.is(sink, "FileStreamSink") ? Scala.field(sink, "path") : null;
    DataObject object = table == null ? null : step.catalogs.object(table);
    object = object == null && folder != null ? step.catalogs.paths.object(folder) : object;
    if (object == null) {
      step.readOnly(query, sink);
      return;
    }
    Write write = new Write(object, mode(step));
    write.definition = table == null ? null : step.catalogs.definition(object, table);
    if (folder != null && step.succeeded()) {
      OutsideWrites.measureByTasks(step, write);
      write.bytes = write.rows == null ? null : Long.valueOf(step.execution.bytesWritten);
    }
    step.write(write, query, Step.names(query));
  }

  private static WriteMode mode(Step step) {
    boolean complete = Scala.kind(Scala.get(step.plan, "outputMode")).equals("Complete");
    return complete ? WriteMode.OVERWRITE : WriteMode.APPEND;
  }
}
