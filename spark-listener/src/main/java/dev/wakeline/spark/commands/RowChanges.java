package dev.wakeline.spark.commands;

import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.objects.PhysicalPlans;
import dev.wakeline.spark.query.Queries;
import dev.wakeline.spark.run.Counts;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Write;
import java.util.List;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.SparkPlan;
import org.jspecify.annotations.Nullable;

/** Reads UPDATE, DELETE and MERGE of a V2 table. */
final class RowChanges {
  private RowChanges() {}

  static void read(Step step) {
    LogicalPlan table = (LogicalPlan) Scala.find(step.plan, "originalTable");
    String operation = "DELETE";
    if (table == null) {
      table = Trees.plan(step.plan, "table");
      while (Scala.kind(table).equals("SubqueryAlias")) {
        table = Trees.plan(table, "child");
      }
    } else {
      Object wrapper = Scala.get(Scala.get(step.plan, "table"), "table");
      operation = Scala.text(Scala.get(wrapper, "operation"), "command");
    }
    step.is(operation);
    DataObject object = step.catalogs.objectOf(table);
    if (object == null) {
      step.readOnly(step.plan, table);
      return;
    }
    Write write = new Write(object, WriteMode.UPDATE);
    write.definition = step.catalogs.definitionOf(object, table);
    List<String> columns =
        write.definition == null ? Step.names(table) : Definitions.columnNames(write.definition);
    write.lineage = step.reading.queries.change(step.plan, table, operation, object, columns);
    if (step.succeeded() && step.physical != null) {
      write.rows = rows(step, step.physical, operation);
    }
    step.run.add(write);
  }

  /** What a copy-on-write commits is whole files, so only Spark's newer metrics tell its rows. */
  private static @Nullable Long rows(Step step, SparkPlan physical, String operation) {
    Object progress = Scala.find(physical, "commitProgress");
    if (progress == null) {
      return null;
    }
    LogicalPlan query = Trees.plan(step.plan, "query");
    if (step.kind().equals("WriteDelta")) {
      // An update may be written as a delete and an insert.
      Integer records =
          operation.equals("MERGE")
              ? Queries.recordsPerMergedRow(query)
              : Integer.valueOf(Scala.kind(query).equals("Expand") ? 2 : 1);
      if (records != null) {
        return Scala.number(progress, "numOutputRows") / records;
      }
    }
    if (operation.equals("MERGE")) {
      SparkPlan merge = PhysicalPlans.first(physical, "MergeRowsExec");
      return Counts.sum(
          PhysicalPlans.count(merge, "numTargetRowsInserted"),
          Counts.sum(
              PhysicalPlans.count(merge, "numTargetRowsUpdated"),
              PhysicalPlans.count(merge, "numTargetRowsDeleted")));
    }
    return PhysicalPlans.count(
        physical, operation.equals("UPDATE") ? "numUpdatedRows" : "numDeletedRows");
  }
}
