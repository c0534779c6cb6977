package dev.wakeline.spark.commands;

import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Write;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.SparkPlan;
import org.jspecify.annotations.Nullable;

/** One command of an execution, with all that is needed to read it. */
final class Step {
  final Reading reading;
  final Execution execution;
  final LogicalPlan plan;

  /** The physical node that ran it. */
  final @Nullable SparkPlan physical;

  final Catalogs catalogs;
  final RunDraft run;

  Step(Reading reading, Execution execution, LogicalPlan plan, @Nullable SparkPlan physical) {
    this.reading = reading;
    this.execution = execution;
    this.plan = plan;
    this.physical = physical;
    this.catalogs = reading.catalogs;
    this.run = reading.catalogs.run;
  }

  String kind() {
    return Scala.kind(plan);
  }

  boolean succeeded() {
    return execution.hasSucceeded();
  }

  /** The first operation that a statement's steps name is the statement's. */
  void is(String operation) {
    run.operation = run.operation == null ? operation : run.operation;
  }

  /** The session catalog's report of that kind about the table, if it came during this step. */
  @Nullable TableEvent event(String kind, @Nullable String database, String table) {
    for (TableEvent event : execution.catalogEvents) {
      if (Scala.kind(event).equals(kind)
          && event.name().equalsIgnoreCase(table)
          && (database == null || event.database().equalsIgnoreCase(database))) {
        return event;
      }
    }
    if (execution.catalogEventsCut) {
      run.partialReasons.add("Too many tables changed meanwhile to tell what the statement did");
    }
    return null;
  }

  boolean saw(String kind, DataObject table) {
    String[] parts = table.name.split("\\.", 2);
    return table.type == ObjectType.TABLE && event(kind, parts[0], parts[1]) != null;
  }

  /** Some commands keep a name without its database, which the catalog's report then has. */
  @Nullable DataObject table(TableIdentifier name, String eventKind) {
    TableEvent event = event(eventKind, Scala.findText(name, "database"), name.table());
    return event == null || catalogs.isPrivate
        ? catalogs.object(name)
        : DataObject.table(event.database(), event.name());
  }

  /** The executions that ran inside this one. */
  List<Step> inner() {
    List<Step> inner = new ArrayList<>();
    for (Execution other : reading.statement.executions) {
      if (execution.encloses(other)) {
        inner.addAll(reading.steps(other));
      }
    }
    return inner;
  }

  /**
   * Adds an output, whose columns a query fills under these names, or else in the table's order.
   */
  Write write(Write write, LogicalPlan query, List<String> names) {
    List<String> filled = new ArrayList<>(names);
    filled.replaceAll(write.object::column);
    TableDefinition table = write.definition == null ? write.planned : write.definition;
    List<String> columns = table == null ? filled : Definitions.columnNames(table);
    if (!new HashSet<>(columns).containsAll(filled)) {
      filled = columns;
    }
    write.lineage = reading.queries.write(query, columns, filled);
    run.add(write);
    return write;
  }

  static List<String> names(LogicalPlan query) {
    return Trees.output(query).stream().map(Attribute::name).collect(Collectors.toList());
  }

  /** For a write whose target is no dataset or is not known. */
  void readOnly(LogicalPlan query, Object target) {
    run.partialReasons.add("Wakeline cannot tell what a " + Scala.kind(target) + " writes to");
    reading.queries.read(query);
  }
}
