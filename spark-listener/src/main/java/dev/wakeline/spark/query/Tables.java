package dev.wakeline.spark.query;

import dev.wakeline.events.TableDefinition;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.objects.Leaves;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Finds the inputs of analyzed plans. It has no limits, and needs no stack. */
final class Tables {
  final Leaves leaves;

  private final Catalogs catalogs;
  private final RunDraft run;
  private final Map<Long, LogicalPlan> commonTables = new HashMap<>();
  private final Map<DataObject, Set<DataObject>> views = new HashMap<>();
  private final Deque<LogicalPlan> unwalkedViews = new ArrayDeque<>();

  Tables(Catalogs catalogs, Leaves leaves) {
    this.catalogs = catalogs;
    this.leaves = leaves;
    this.run = catalogs.run;
  }

  /** Adds the plan's inputs to the run, and returns those that it names itself. */
  Set<DataObject> read(LogicalPlan plan) {
    Set<DataObject> named = walk(plan, new LinkedHashSet<>());
    named.forEach(object -> run.read(object).direct = true);
    while (!unwalkedViews.isEmpty()) {
      LogicalPlan node = unwalkedViews.remove();
      DataObject view = Objects.requireNonNull(view(node));
      Set<DataObject> under = walk(Trees.plan(node, "child"), namedBy(view));
      under.forEach(object -> run.read(object).views.add(view.name));
      TableDefinition definition =
          catalogs.definitions.of(view, (CatalogTable) Scala.get(node, "desc"));
      run.read(view).definition = definition;
      run.read(view).lineage = Queries.untraced(under, Definitions.columnNames(definition));
    }
    return named;
  }

  Set<DataObject> namedBy(DataObject view) {
    return views.computeIfAbsent(view, absent -> new LinkedHashSet<>());
  }

  /** Null for a view that is no dataset. */
  @Nullable DataObject view(LogicalPlan view) {
    return Scala.flag(view, "isTempView")
        ? null
        : catalogs.object(((CatalogTable) Scala.get(view, "desc")).identifier());
  }

  void defineCommonTables(LogicalPlan with) {
    for (LogicalPlan definition : Scala.<LogicalPlan>list(with, "cteDefs")) {
      commonTables.put(Scala.number(definition, "id"), definition);
    }
  }

  LogicalPlan definition(LogicalPlan reference) {
    return Objects.requireNonNull(commonTables.get(Scala.number(reference, "cteId")));
  }

  private Set<DataObject> walk(LogicalPlan root, Set<DataObject> named) {
    Set<LogicalPlan> seen = Trees.identitySet();
    Deque<LogicalPlan> waiting = new ArrayDeque<>();
    waiting.push(root);
    while (!waiting.isEmpty()) {
      LogicalPlan plan = waiting.pop();
      if (seen.add(plan)) {
        List<LogicalPlan> next = visit(plan, named);
        Collections.reverse(next);
        next.forEach(waiting::push);
      }
    }
    return named;
  }

  /** Returns the plans to walk next. */
  private List<LogicalPlan> visit(LogicalPlan plan, Set<DataObject> named) {
    List<LogicalPlan> next = new ArrayList<>();
    String kind = Scala.kind(plan);
    DataObject view = kind.equals("View") ? view(plan) : null;
    if (view != null) {
      name(view, named);
      if (!views.containsKey(view)) {
        views.put(view, new LinkedHashSet<>());
        unwalkedViews.add(plan);
      }
    } else if (kind.equals("WithCTE")) {
      // One that nothing refers to is not read.
      defineCommonTables(plan);
      next.add(Trees.plan(plan, "plan"));
    } else if (kind.equals("CTERelationRef")) {
      next.add(definition(plan));
    } else if (!kind.equals("UnionLoopRef")) {
      next.addAll(Trees.children(plan));
      if (next.isEmpty()) {
        leaves.of(plan).objects.forEach(object -> name(object, named));
      }
      next.addAll(Trees.subqueries(plan));
    }
    return next;
  }

  private void name(DataObject object, Set<DataObject> named) {
    run.read(object);
    named.add(object);
  }
}
