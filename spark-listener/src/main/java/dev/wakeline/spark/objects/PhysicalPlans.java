package dev.wakeline.spark.objects;

import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.SparkVersions;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.jspecify.annotations.Nullable;

/** Finds the nodes that count rows in the physical plans that Spark has already made. */
public final class PhysicalPlans {
  static final String INITIAL = "initialPlan";
  static final String FINAL = "executedPlan";

  private PhysicalPlans() {}

  /**
   * The scans and caches under the roots, subqueries included.
   *
   * @param adaptivePlan which plan of an adaptive node to follow: {@link #INITIAL} or {@link
   *     #FINAL}
   */
  static Set<SparkPlan> scans(List<SparkPlan> roots, String adaptivePlan) {
    Set<SparkPlan> scans = Trees.identitySet();
    Set<SparkPlan> seen = Trees.identitySet();
    Function<SparkPlan, List<SparkPlan>> withSubqueries =
        node -> {
          List<SparkPlan> inputs = inputs(node, adaptivePlan);
          inputs.addAll(Trees.subqueries(node));
          return inputs;
        };
    roots.forEach(root -> scans.addAll(nodes(root, seen, withSubqueries)));
    scans.removeIf(node -> !Scala.kind(node).endsWith("ScanExec"));
    return scans;
  }

  /** The nodes that run the execution's commands, in the commands' order. */
  public static List<SparkPlan> commands(Execution execution) {
    SparkPlan root = root(execution);
    if (root == null) {
      return Collections.emptyList();
    }
    List<SparkPlan> nodes =
        nodes(
            root, Trees.identitySet(), node -> isCommand(node) ? new ArrayList<>() : inputs(node));
    nodes.removeIf(node -> !isCommand(node));
    return nodes;
  }

  public static @Nullable SparkPlan first(SparkPlan root, String kind) {
    return nodes(root, Trees.identitySet(), PhysicalPlans::inputs).stream()
        .filter(node -> Scala.is(node, kind))
        .findFirst()
        .orElse(null);
  }

  public static @Nullable SQLMetric metric(@Nullable SparkPlan node, String name) {
    return (SQLMetric) Scala.lookUp(Scala.find(node, "metrics"), name);
  }

  public static @Nullable Long count(@Nullable SparkPlan node, String name) {
    SQLMetric metric = metric(node, name);
    return metric == null ? null : Scala.number(metric, "value");
  }

  static @Nullable SparkPlan root(Execution execution) {
    return execution.query == null ? null : SparkVersions.executedPlan(execution.query);
  }

  private static boolean isCommand(SparkPlan node) {
    return Scala.is(node, "DataWritingCommandExec")
        || Scala.is(node, "V2CommandExec")
        || Scala.is(node, "ExecutedCommandExec");
  }

  private static List<SparkPlan> nodes(
      SparkPlan root, Set<SparkPlan> seen, Function<SparkPlan, List<SparkPlan>> inputs) {
    List<SparkPlan> nodes = new ArrayList<>();
    Deque<SparkPlan> waiting = new ArrayDeque<>();
    waiting.push(root);
    while (!waiting.isEmpty()) {
      SparkPlan node = waiting.pop();
      if (seen.add(node)) {
        nodes.add(node);
        List<SparkPlan> next = inputs.apply(node);
        Collections.reverse(next);
        next.forEach(waiting::push);
      }
    }
    return nodes;
  }

  private static List<SparkPlan> inputs(SparkPlan node) {
    return inputs(node, FINAL);
  }

  private static List<SparkPlan> inputs(SparkPlan node, String adaptivePlan) {
    List<SparkPlan> inputs = Scala.list(node, "children");
    if (Scala.is(node, "AdaptiveSparkPlanExec")) {
      inputs.add((SparkPlan) Scala.get(node, adaptivePlan));
    } else if (Scala.is(node, "QueryStageExec")) {
      inputs.add((SparkPlan) Scala.get(node, "plan"));
    } else if (Scala.is(node, "ReusedExchangeExec") || Scala.is(node, "ReusedSubqueryExec")) {
      inputs.add((SparkPlan) Scala.get(node, "child"));
    }
    return inputs;
  }
}
