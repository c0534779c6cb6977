package dev.wakeline.spark.objects;

import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.bus.Statement;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.SparkVersions;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.jspecify.annotations.Nullable;

/** Finds the nodes that count rows in the physical plans that Spark has already made. */
public final class PhysicalPlans {
  private PhysicalPlans() {}

  /** The statement's scans, each with whether it lies under a cache, and so may not have run. */
  static IdentityHashMap<SparkPlan, Boolean> scans(Statement statement) {
    IdentityHashMap<SparkPlan, Boolean> scans = new IdentityHashMap<>();
    Set<SparkPlan> seen = Trees.identitySet();
    List<SparkPlan> roots = new ArrayList<>();
    for (Execution execution : statement.executions) {
      SparkPlan root = root(execution);
      if (root != null && execution.hasEnded()) {
        roots.add(root);
      }
    }
    int own = roots.size();
    for (int i = 0; i < roots.size(); i++) {
      for (SparkPlan node : nodes(roots.get(i), seen, PhysicalPlans::allInputs)) {
        if (Scala.is(node, "InMemoryTableScanExec")) {
          roots.add((SparkPlan) Scala.get(Scala.get(node, "relation"), "cachedPlan"));
        } else if (Scala.kind(node).endsWith("ScanExec")) {
          scans.put(node, i >= own);
        }
      }
    }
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

  private static @Nullable SparkPlan root(Execution execution) {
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
    List<SparkPlan> inputs = Scala.list(node, "children");
    if (Scala.is(node, "AdaptiveSparkPlanExec")) {
      inputs.add((SparkPlan) Scala.get(node, "executedPlan"));
    } else if (Scala.is(node, "QueryStageExec")) {
      inputs.add((SparkPlan) Scala.get(node, "plan"));
    } else if (Scala.is(node, "ReusedExchangeExec") || Scala.is(node, "ReusedSubqueryExec")) {
      inputs.add((SparkPlan) Scala.get(node, "child"));
    }
    return inputs;
  }

  private static List<SparkPlan> allInputs(SparkPlan node) {
    List<SparkPlan> inputs = inputs(node);
    inputs.addAll(Trees.subqueries(node));
    // The final plan lacks the stages that ran and then proved to be of no use.
    if (Scala.is(node, "AdaptiveSparkPlanExec")) {
      inputs.add((SparkPlan) Scala.get(node, "initialPlan"));
    }
    return inputs;
  }
}
