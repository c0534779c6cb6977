package dev.wakeline.spark.commands;

import dev.wakeline.events.ObjectType;
import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.PhysicalPlans;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Write;
import java.util.Arrays;
import java.util.Objects;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.jspecify.annotations.Nullable;

/** Reads the commands that write a query's rows to something that need not be created first. */
final class Inserts {
  private Inserts() {}

  /** Returns false for any other command. */
  static boolean read(Step step) {
    switch (step.kind()) {
      case "InsertIntoHadoopFsRelationCommand":
      case "InsertIntoHiveTable":
      case "InsertIntoHiveDirCommand":
      case "InsertIntoDataSourceDirCommand":
        step.is("INSERT");
        toFiles(step);
        return true;
      case "SaveIntoDataSourceCommand":
      case "InsertIntoDataSourceCommand":
        step.is("INSERT");
        OutsideWrites.read(step);
        return true;
      case "AppendData":
      case "InsertOnlyMerge":
      case "OverwriteByExpression":
      case "OverwritePartitionsDynamic":
        toV2Table(step);
        return true;
      case "ReplaceData":
      case "WriteDelta":
      case "DeleteFromTable":
        RowChanges.read(step);
        return true;
      default:
        return false;
    }
  }

  private static void toFiles(Step step) {
    LogicalPlan query = Trees.plan(step.plan, "query");
    Write write = fileTarget(step);
    if (write == null) {
      step.readOnly(query, step.plan);
      return;
    }
    Step writer = step;
    if (step.kind().equals("InsertIntoDataSourceDirCommand")) {
      writer = Creations.innerWrite(step, write.object);
    }
    if (writer != null && step.succeeded() && wasSkipped(writer)) {
      return;
    }
    if (step.kind().equals("InsertIntoHiveTable")
        && Scala.flag(step.plan, "ifPartitionNotExists")) {
      // It writes its files in any case, and only then decides whether to keep them.
      step.run.partialReasons.add("Spark does not tell whether the partition existed already");
    } else if (writer != null && step.succeeded()) {
      measure(writer, write);
    }
    Object names = Scala.find(step.plan, "outputColumnNames");
    step.write(write, query, names == null ? Step.names(query) : Scala.elements(names));
  }

  static @Nullable Write fileTarget(Step step) {
    LogicalPlan plan = step.plan;
    Catalogs catalogs = step.catalogs;
    boolean overwrite =
        Scala.flag(plan, "overwrite") || "Overwrite".equals(Scala.findText(plan, "mode"));
    CatalogTable table = table(step);
    Object folder = Scala.find(plan, "outputPath");
    folder = folder == null ? Scala.find(Scala.find(plan, "storage"), "locationUri") : folder;
    DataObject object = table == null ? null : catalogs.object(table);
    if (object == null && folder != null) {
      object =
          Scala.flag(plan, "isLocal")
              ? catalogs.paths.localObject(folder)
              : catalogs.paths.object(folder);
      // The default mode writes only where nothing is, so what it writes is all there is.
      overwrite |= Arrays.asList("ErrorIfExists", "Ignore").contains(Scala.findText(plan, "mode"));
    }
    if (object == null) {
      return null;
    }
    Write write = new Write(object, overwrite ? WriteMode.OVERWRITE : WriteMode.APPEND);
    if (table != null) {
      write.definition = catalogs.definition(object, table);
      Object fixed = Scala.find(plan, "staticPartitions");
      PartitionNames.fix(
          write,
          Scala.options(fixed == null ? Scala.find(plan, "partition") : fixed),
          Scala.list(table, "partitionColumnNames"),
          catalogs.secrets);
    } else {
      String format = Scala.findText(Scala.find(plan, "fileFormat"), "shortName");
      write.format = format == null ? Scala.findText(plan, "provider") : format;
    }
    return write;
  }

  static @Nullable CatalogTable table(Step step) {
    Object table =
        Scala.find(step.plan, step.kind().equals("InsertIntoHiveTable") ? "table" : "catalogTable");
    return (CatalogTable) table;
  }

  /** IF NOT EXISTS and SaveMode.Ignore succeed without a commit. */
  private static boolean wasSkipped(Step writer) {
    SQLMetric commit = PhysicalPlans.metric(writer.physical, "jobCommitTime");
    boolean optional =
        Scala.flag(writer.plan, "ifPartitionNotExists")
            || "Ignore".equals(Scala.findText(writer.plan, "mode"));
    return optional && commit != null && commit.isZero();
  }

  /** Takes the counts of a write that succeeded from the node that ran it. */
  static void measure(Step writer, Write write) {
    Object progress = Scala.find(writer.physical, "commitProgress");
    if (progress != null) {
      write.rows = Scala.number(progress, "numOutputRows");
      // Only some connectors count the bytes.
      boolean counted = writer.execution.bytesWritten > 0 && !writer.reading.statement.incomplete;
      boolean alone = Reading.commands(Objects.requireNonNull(writer.execution.plan())).size() <= 1;
      write.bytes = counted && alone ? Long.valueOf(writer.execution.bytesWritten) : null;
    } else if (writer.physical != null && Scala.is(writer.physical, "DataWritingCommandExec")) {
      write.rows = PhysicalPlans.count(writer.physical, "numOutputRows");
      write.bytes = PhysicalPlans.count(writer.physical, "numOutputBytes");
      Long partitions = PhysicalPlans.count(writer.physical, "numParts");
      if (write.partitions.isEmpty() && partitions != null) {
        write.unnamedPartitions = partitions.intValue();
      }
    } else if (write.object.type == ObjectType.JDBC_TABLE) {
      OutsideWrites.measureByTasks(writer, write);
    }
  }

  private static void toV2Table(Step step) {
    boolean merge = step.kind().equals("InsertOnlyMerge") || step.reading.keyword.equals("merge");
    step.is(merge ? "MERGE" : "INSERT");
    LogicalPlan query = Trees.plan(step.plan, "query");
    Object relation = Scala.get(step.plan, "table");
    DataObject object = step.catalogs.objectOf(relation);
    if (object == null) {
      StreamSinks.readForNoDataset(step, query, Objects.requireNonNull(Catalogs.table(relation)));
      return;
    }
    WriteMode mode = step.kind().startsWith("Overwrite") ? WriteMode.OVERWRITE : WriteMode.APPEND;
    Expression replaced = (Expression) Scala.find(step.plan, "deleteExpr");
    String partition =
        replaced == null ? null : PartitionNames.ofCondition(replaced, step.catalogs.secrets);
    // To replace rows, or partitions that nobody names, is to change the table in place.
    boolean inPart =
        replaced == null
            ? step.kind().equals("OverwritePartitionsDynamic")
            : partition == null && !replaced.equals(Literal.TrueLiteral());
    Write write = new Write(object, merge || inPart ? WriteMode.UPDATE : mode);
    write.staticPartition = partition;
    write.definition = step.catalogs.definitionOf(object, relation);
    if (step.succeeded()) {
      measure(step, write);
    }
    step.write(write, query, Step.names(query));
  }
}
