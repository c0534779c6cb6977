package dev.wakeline.spark.commands;

import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.SparkVersions;
import dev.wakeline.spark.host.Trees;
import java.util.List;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;

/**
 * Spark runs a command as soon as it has analyzed it. A collect or show of its result is another
 * execution, which must not count as the statement again.
 */
public final class Echoes {
  private Echoes() {}

  public static boolean isEcho(Execution execution) {
    LogicalPlan plan = execution.plan();
    if (plan == null || execution.query == null || StreamSinks.isBatch(plan)) {
      return false;
    }
    if (!Reading.commands(plan).isEmpty()) {
      return Scala.text(execution.query, "mode").equals("ALL");
    }
    LogicalPlan leaf = plan;
    for (List<LogicalPlan> next = Trees.children(leaf);
        !next.isEmpty();
        next = Trees.children(leaf)) {
      leaf = next.get(0);
    }
    return Scala.kind(leaf).equals("CommandResult");
  }

  /** The SQL that the execution runs. Null for DataFrame code, even on top of a SQL query. */
  public static @Nullable String statement(Execution execution) {
    if (execution.query == null
        || isEcho(execution)
        || SparkVersions.onlyMakesRdd(execution.action)) {
      return null;
    }
    LogicalPlan plan = execution.query.logical();
    String text = Trees.statement(plan);
    while (text == null && isAddedByAction(plan)) {
      plan = Trees.children(plan).get(0);
      text = Trees.statement(plan);
    }
    return text == null && plan instanceof Command ? SparkVersions.statementOfCreate(plan) : text;
  }

  /** What parameters, take and show put around a query. */
  private static boolean isAddedByAction(LogicalPlan plan) {
    if (Scala.kind(plan).equals("Project")) {
      return Scala.list(plan, "projectList").stream()
          .map(column -> Scala.find(column, "child"))
          .allMatch(value -> value != null && Scala.kind(value).equals("ToPrettyString"));
    }
    return Scala.is(plan, "ParameterizedQuery")
        || Scala.kind(plan).equals("GlobalLimit")
        || Scala.kind(plan).equals("LocalLimit");
  }
}
