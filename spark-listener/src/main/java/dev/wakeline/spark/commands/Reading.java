package dev.wakeline.spark.commands;

import dev.wakeline.emitter.Guard;
import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.bus.Statement;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.SparkVersions;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Leaves;
import dev.wakeline.spark.objects.PhysicalPlans;
import dev.wakeline.spark.objects.Scans;
import dev.wakeline.spark.objects.Snapshot;
import dev.wakeline.spark.objects.Snapshots;
import dev.wakeline.spark.query.Queries;
import dev.wakeline.spark.run.Read;
import dev.wakeline.spark.run.RunDraft;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SparkPlan;

/** Reads the executions of one statement into a run. */
public final class Reading {
  /** Commands that touch no table, or only in executions of their own. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(Show|Describe|List|Refresh|Uncache|CacheTable|ClearCache|Noop|Add(Jar|File|Archive)|Reset"
              + "|AnalyzeTables|Set(Command|Catalog|Path)).*"
              + "|.*(Explain|Database|Namespace|Function|Variable|TempView|Cursor).*");

  final Statement statement;
  final Catalogs catalogs;
  final Queries queries;
  final Snapshots snapshots;

  /** The statement's first word, in lower case. */
  final String keyword;

  /** The RDDs whose snapshots serve only this statement. */
  final List<Integer> batchRdds = new ArrayList<>();

  private final Scans scans;
  private final RunDraft run;
  private final Set<Execution> accountedFor = new HashSet<>();

  public Reading(Statement statement, String keyword, Catalogs catalogs, Snapshots snapshots) {
    this.statement = statement;
    this.keyword = keyword;
    this.catalogs = catalogs;
    this.snapshots = snapshots;
    this.run = catalogs.run;
    this.scans = new Scans(statement, catalogs);
    this.queries = new Queries(catalogs, new Leaves(catalogs, scans, snapshots));
  }

  public void read() {
    // A micro-batch runs its own plan again, in an execution inside it.
    Set<QueryExecution> seen = Trees.identitySet();
    for (Execution execution : statement.executions) {
      if (!accountedFor.contains(execution) && seen.add(execution.query)) {
        guarded(() -> read(execution));
      }
    }
    if (statement.rddJob != null) {
      guarded(() -> RddJobs.read(statement, Objects.requireNonNull(statement.rddJob), catalogs));
    }
    batchRdds.forEach(snapshots::remove);
    if (statement.root.hasSucceeded()
        && !statement.incomplete
        && !statement.jobIds.isEmpty()
        && !run.reads.isEmpty()) {
      try {
        scans.measure();
      } catch (RuntimeException | LinkageError e) {
        Guard.report("read the metrics of scans", e);
        for (Read read : run.reads.values()) {
          read.rows = null;
          read.bytes = null;
        }
      }
    }
  }

  /** Marks an execution that only does the work of a command around it. */
  void accountFor(Execution inner) {
    accountedFor.add(inner);
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      Guard.report("read a plan", e);
      run.partialReasons.add("Reading the plan failed: " + Guard.describe(e));
    }
  }

  private void read(Execution execution) {
    LogicalPlan plan = execution.plan();
    if (plan == null) {
      if (execution.query != null) {
        run.partialReasons.add("The statement has no plan, as it did not compile");
      }
      return;
    }
    if (SparkVersions.onlyMakesRdd(execution.action)
        && execution.jobs == 0
        && execution.hasSucceeded()) {
      return;
    }
    if (StreamSinks.isBatch(plan)) {
      List<SparkPlan> physical = PhysicalPlans.commands(execution);
      StreamSinks.read(
          new Step(this, execution, plan, physical.isEmpty() ? null : physical.get(0)));
    } else if (!commands(plan).isEmpty()) {
      for (Step step : steps(execution)) {
        if (!Inserts.read(step) && !Creations.read(step) && !Alterations.read(step)) {
          readOther(step);
        }
      }
    } else {
      run.operation = run.operation == null ? "QUERY" : run.operation;
      queries.read(plan);
      keepIfCheckpoint(execution, plan);
    }
  }

  private void keepIfCheckpoint(Execution execution, LogicalPlan plan) {
    boolean checkpoint =
        "checkpoint".equals(execution.action) || "localCheckpoint".equals(execution.action);
    if (checkpoint && execution.resultRddId != null && execution.hasSucceeded()) {
      Snapshot snapshot = queries.snapshot(plan);
      if (snapshot != null) {
        snapshots.put(execution.resultRddId, snapshot);
      }
    }
  }

  private void readOther(Step step) {
    step.is("COMMAND");
    if (!HARMLESS.matcher(step.kind()).matches()) {
      run.partialReasons.add("Wakeline does not know the command " + step.kind());
      List<Object> parts = Scala.list(step.plan, "children");
      parts.addAll(Scala.list(step.plan, "innerChildren"));
      for (Object part : parts) {
        if (part instanceof LogicalPlan && ((LogicalPlan) part).resolved()) {
          queries.readTablesOnly((LogicalPlan) part);
        }
      }
    }
  }

  /** None for an execution that only hands out the result of commands that have already run. */
  List<Step> steps(Execution execution) {
    LogicalPlan plan = execution.plan();
    List<Step> steps = new ArrayList<>();
    if (plan != null && !Echoes.isEcho(execution)) {
      if (Scala.kind(plan).equals("WithCTE")) {
        queries.defineCommonTables(plan);
      }
      List<LogicalPlan> commands = commands(plan);
      List<SparkPlan> physical = PhysicalPlans.commands(execution);
      for (int i = 0; i < commands.size(); i++) {
        boolean matched = physical.size() == commands.size();
        steps.add(new Step(this, execution, commands.get(i), matched ? physical.get(i) : null));
      }
    }
    return steps;
  }

  /** A multi-insert is a union of commands. */
  static List<LogicalPlan> commands(LogicalPlan plan) {
    LogicalPlan body = Scala.kind(plan).equals("WithCTE") ? Trees.plan(plan, "plan") : plan;
    List<LogicalPlan> parts =
        Scala.kind(body).equals("Union") ? Trees.children(body) : Collections.singletonList(body);
    return parts.stream().allMatch(Command.class::isInstance) ? parts : Collections.emptyList();
  }
}
