package dev.wakeline.spark.query;

import dev.wakeline.emitter.Guard;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Leaves;
import dev.wakeline.spark.objects.Snapshot;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Formula;
import dev.wakeline.spark.run.Lineage;
import dev.wakeline.spark.run.RunDraft;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;

/**
 * Reads queries for their inputs and then their columns, so that the second cannot cost the first.
 */
public final class Queries {
  private final Tables tables;
  private final RunDraft run;
  private final Catalogs catalogs;
  private @Nullable PlanTracer tracer;
  private boolean tracingFailed;

  public Queries(Catalogs catalogs, Leaves leaves) {
    this.tables = new Tables(catalogs, leaves);
    this.run = catalogs.run;
    this.catalogs = catalogs;
  }

  /** For a WITH that stands above commands, and not inside their queries. */
  public void defineCommonTables(LogicalPlan with) {
    tables.defineCommonTables(with);
  }

  /** A query whose rows go to no output. */
  public void read(LogicalPlan query) {
    tables.read(query);
    traced(() -> taken(query));
    findJoins(query);
  }

  /** A part of a command that we do not understand. */
  public void readTablesOnly(LogicalPlan query) {
    tables.read(query).forEach(object -> run.read(object).usedColumnsUnknown = true);
  }

  /**
   * How the query fills an output.
   *
   * @param columns every column of the output
   * @param filled the output's column for each of the query's. The others are constants.
   */
  public Lineage write(LogicalPlan query, List<String> columns, List<String> filled) {
    Set<DataObject> inputs = tables.read(query);
    Lineage lineage = traced(() -> lineage(taken(query), inputs, columns, filled));
    findJoins(query);
    return lineage == null ? untraced(inputs, columns) : lineage;
  }

  /** How an UPDATE, DELETE or MERGE changes its table. */
  public Lineage change(
      LogicalPlan command,
      LogicalPlan table,
      String operation,
      DataObject target,
      List<String> columns) {
    Set<DataObject> inputs = tables.read(table);
    List<LogicalPlan> parts = Trees.subqueries(command);
    LogicalPlan query = (LogicalPlan) Scala.find(command, "query");
    if (query != null) {
      parts = Collections.singletonList(query);
    }
    parts.forEach(part -> inputs.addAll(tables.read(part)));
    Lineage lineage =
        traced(
            () -> {
              Rows rows = Assignments.of(tracer(), command, table, operation);
              List<String> filled = new ArrayList<>(rows.columns.names);
              filled.replaceAll(target::column);
              return lineage(rows, inputs, columns, filled);
            });
    parts.forEach(this::findJoins);
    return lineage == null ? untraced(inputs, columns) : lineage;
  }

  /** Whether each action of a MERGE writes the same number of records for a row, and how many. */
  public static @Nullable Integer recordsPerMergedRow(LogicalPlan merge) {
    Set<Integer> counts = new HashSet<>();
    Assignments.instructions(merge)
        .forEach(action -> counts.add(Scala.list(action, "outputs").size()));
    return counts.size() == 1 ? counts.iterator().next() : null;
  }

  /** For a query whose rows live on as an RDD. Null if its columns cannot be traced. */
  public @Nullable Snapshot snapshot(LogicalPlan query) {
    Set<DataObject> inputs = tables.read(query);
    return traced(
        () -> {
          Rows rows = taken(query);
          List<Formula> columns = new ArrayList<>();
          rows.columns.traces.forEach(column -> columns.add(tracer().formulas.of(column)));
          tracer().reportUse();
          return new Snapshot(run, tracer().formulas.lineage(rows, inputs), columns);
        });
  }

  /** A failure here costs the run only its joins. */
  private void findJoins(LogicalPlan query) {
    try {
      if (!tracingFailed) {
        JoinFinder.joinsOf(query, tables).forEach(run::add);
      }
    } catch (Budget.Exceeded e) {
      // Half of a join's keys would mislead, so a plan of this size reports none.
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      Guard.report("find a plan's joins", e);
    }
  }

  private Rows taken(LogicalPlan query) {
    Rows rows = tracer().trace(query);
    rows.columns.traces.forEach(tracer()::use);
    return rows;
  }

  private Lineage lineage(
      Rows rows, Set<DataObject> inputs, List<String> columns, List<String> filled) {
    Lineage lineage = tracer().formulas.lineage(rows, inputs);
    boolean aligned = filled.size() == rows.columns.size();
    columns.forEach(
        name -> lineage.columns.put(name, aligned ? Formula.CONSTANT : Formula.UNKNOWN));
    for (int i = 0; aligned && i < filled.size(); i++) {
      String name = filled.get(i);
      if (lineage.columns.containsKey(name)) {
        lineage.columns.put(name, tracer().formulas.of(rows.columns.traces.get(i).named(name)));
      }
    }
    return lineage;
  }

  static Lineage untraced(Set<DataObject> inputs, List<String> columns) {
    Lineage lineage = new Lineage();
    lineage.inputs.addAll(inputs);
    columns.forEach(name -> lineage.columns.put(name, Formula.UNKNOWN));
    return lineage;
  }

  /** Gives null, now and for the rest of the statement, once tracing has failed. */
  private <T> @Nullable T traced(Supplier<T> work) {
    try {
      if (!tracingFailed) {
        T result = work.get();
        tracer().reportUse();
        return result;
      }
    } catch (Budget.Exceeded e) {
      run.columnsUnknown = e.getMessage();
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      Guard.report("trace a plan's columns", e);
      run.columnsUnknown = "Tracing failed: " + Guard.describe(e);
    }
    tracingFailed = true;
    run.reads.values().forEach(read -> read.usedColumnsUnknown = true);
    return null;
  }

  /**
   * Made only inside {@link #traced}, so that not even a class missing from it costs the tables.
   */
  private PlanTracer tracer() {
    if (tracer == null) {
      tracer = new PlanTracer(tables, catalogs);
    }
    return tracer;
  }
}
