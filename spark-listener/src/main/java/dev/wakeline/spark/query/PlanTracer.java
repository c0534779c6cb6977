package dev.wakeline.spark.query;

import dev.wakeline.events.ClauseKind;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.objects.Leaf;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Formula;
import dev.wakeline.spark.run.Lineage;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Secrets;
import dev.wakeline.spark.run.SourceColumn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/** Follows columns up an analyzed plan, and visits each node once. */
final class PlanTracer {
  final Budget budget;
  final Secrets secrets;
  final Formulas formulas;

  private final Tables tables;
  private final RunDraft run;
  private final IdentityHashMap<LogicalPlan, Rows> traced = new IdentityHashMap<>();
  private final Set<DataObject> tracedViews = new HashSet<>();
  private final Deque<Columns> outerScopes = new ArrayDeque<>();
  private final List<Trace> used = new ArrayList<>();
  private final SetOperations setOperations = new SetOperations(this);

  PlanTracer(Tables tables, Catalogs catalogs) {
    this.tables = tables;
    this.run = catalogs.run;
    this.secrets = catalogs.secrets;
    this.budget = new Budget();
    this.formulas = new Formulas(budget, secrets);
  }

  Rows trace(LogicalPlan plan) {
    Rows rows = traced.get(plan);
    if (rows == null) {
      budget.descend();
      rows = new Rows();
      rows.columns = columns(plan, rows);
      budget.spend(rows.columns.size());
      budget.ascend();
      traced.put(plan, rows);
    }
    return rows;
  }

  /** Traces a plan that {@code rows} reads. */
  Columns input(LogicalPlan plan, Rows rows) {
    Rows input = trace(plan);
    rows.parents.add(input);
    return input.columns;
  }

  /** The scope of a node with one child. */
  Scope scope(LogicalPlan plan, Rows rows) {
    return new Scope(this, input(Trees.plan(plan, "child"), rows), rows);
  }

  Rows subquery(LogicalPlan plan, Columns outer) {
    outerScopes.push(outer);
    Rows rows = trace(plan);
    outerScopes.pop();
    return rows;
  }

  Trace outerColumn(Attribute attribute) {
    for (Columns scope : outerScopes) {
      Trace column = scope.find(Trees.id(attribute));
      if (column != null) {
        return column;
      }
    }
    return Trace.unknown();
  }

  Trace use(Trace trace) {
    used.add(trace);
    return trace;
  }

  /** Tells the inputs which of their columns the plans traced so far have used. */
  void reportUse() {
    for (SourceColumn column : formulas.knownSources(used)) {
      run.read(column.object).usedColumns.add(column.name);
    }
    used.clear();
  }

  private Columns columns(LogicalPlan plan, Rows rows) {
    switch (Scala.kind(plan)) {
      case "SubqueryAlias":
      case "GlobalLimit":
      case "LocalLimit":
      case "ResolvedHint":
      case "CTERelationDef":
        return input(Trees.plan(plan, "child"), rows);
      case "WithCTE":
        return input(Trees.plan(plan, "plan"), rows);
      case "CTERelationRef":
        return Columns.of(Trees.output(plan), input(tables.definition(plan), rows).traces);
      case "View":
        return view(plan, rows);
      case "Project":
        return Projections.project(plan, scope(plan, rows));
      case "Aggregate":
        return Projections.aggregate(plan, scope(plan, rows));
      case "Window":
        return Projections.window(plan, scope(plan, rows));
      case "Expand":
        return Expansions.expand(plan, scope(plan, rows));
      case "Generate":
        return Expansions.generate(plan, scope(plan, rows));
      case "ScriptTransformation":
        return Expansions.transform(plan, scope(plan, rows));
      case "MergeRows":
        return Assignments.merge(plan, scope(plan, rows), Collections.emptySet());
      case "Filter":
        return clause(plan, rows, ClauseKind.FILTER, "condition");
      case "Sort":
        return clause(plan, rows, ClauseKind.SORT, "order");
      case "RepartitionByExpression":
      case "RebalancePartitions":
        return clause(plan, rows, ClauseKind.SORT, "partitionExpressions");
      case "Distinct":
        return setOperations.compare(input(Trees.plan(plan, "child"), rows), rows);
      case "Deduplicate":
      case "DeduplicateWithinWatermark":
        Columns all = input(Trees.plan(plan, "child"), rows);
        return Scala.list(plan, "keys").size() == all.size()
            ? setOperations.compare(all, rows)
            : clause(plan, rows, ClauseKind.GROUP, "keys");
      case "Join":
      case "LateralJoin":
        return join(plan, rows);
      case "Intersect":
        return setOperations.compare(setOperations.union(plan, rows), rows);
      case "Except":
        return setOperations.except(plan, rows);
      case "UnionLoop":
        return setOperations.loop(plan, rows);
      case "UnionLoopRef":
        return setOperations.loopReference(plan);
      default:
        if (Scala.is(plan, "Union") || Scala.is(plan, "UnionBase")) {
          return setOperations.union(plan, rows);
        }
        return Trees.children(plan).isEmpty() ? leaf(plan, rows) : other(plan, rows);
    }
  }

  private Columns clause(LogicalPlan plan, Rows rows, ClauseKind kind, String accessor) {
    Scope scope = scope(plan, rows);
    Object given = Scala.get(plan, accessor);
    scope.addClause(
        kind,
        given instanceof Expression
            ? Collections.singletonList((Expression) given)
            : Scala.elements(given));
    return scope.input;
  }

  private Columns join(LogicalPlan plan, Rows rows) {
    Columns left = input(Trees.plan(plan, "left"), rows);
    Object side = Scala.get(plan, "right");
    Rows right =
        side instanceof LogicalPlan
            ? trace((LogicalPlan) side)
            : subquery(Trees.plan(side, "plan"), left);
    rows.parents.add(right);
    Columns both = new Columns().addAll(left).addAll(right.columns);
    Expression condition = (Expression) Scala.find(plan, "condition");
    if (condition != null) {
      new Scope(this, both, rows).addClause(ClauseKind.JOIN, Collections.singletonList(condition));
    }
    String type = Scala.kind(Scala.get(plan, "joinType"));
    return type.equals("LeftSemi") || type.equals("LeftAnti") ? left : both;
  }

  /** A permanent view is an input, with a lineage of its own. */
  private Columns view(LogicalPlan plan, Rows rows) {
    DataObject view = tables.view(plan);
    LogicalPlan query = Trees.plan(plan, "child");
    if (view == null) {
      return input(query, rows);
    }
    if (tracedViews.add(view)) {
      Rows inner = trace(query);
      inner.columns.traces.forEach(this::use);
      Lineage lineage = formulas.lineage(inner, tables.namedBy(view));
      for (int i = 0; i < inner.columns.size(); i++) {
        lineage.columns.put(
            view.column(inner.columns.names.get(i)), formulas.of(inner.columns.traces.get(i)));
      }
      run.read(view).lineage = lineage;
    }
    return sourceColumns(plan, Collections.singleton(view));
  }

  private Columns leaf(LogicalPlan plan, Rows rows) {
    Leaf leaf = tables.leaves.of(plan);
    if (leaf.snapshot != null) {
      leaf.snapshot.lineage.clauses.forEach(
          (kind, clauses) -> clauses.forEach(clause -> rows.addClause(kind, restored(clause))));
      return Columns.of(
          Trees.output(plan),
          leaf.snapshot.columns.stream().map(PlanTracer::restored).collect(Collectors.toList()));
    }
    if (leaf.obstacle != null) {
      blame(leaf.obstacle);
      return Columns.of(Trees.output(plan), Collections.emptyList());
    }
    return sourceColumns(plan, leaf.objects);
  }

  private static Trace restored(Formula formula) {
    String text = formula.expression;
    if (text == null) {
      return Trace.source(formula.sources, null);
    }
    Sql.Binding binding = text.indexOf(' ') < 0 ? Sql.Binding.ATOM : Sql.Binding.UNION;
    return Trace.source(formula.sources, new Sql(text, binding, true));
  }

  private Columns sourceColumns(LogicalPlan plan, Collection<DataObject> objects) {
    Columns columns = new Columns();
    for (Attribute attribute : Trees.output(plan)) {
      List<SourceColumn> sources = new ArrayList<>(objects.size());
      if (!Definitions.isMetadataColumn(attribute)) {
        objects.forEach(object -> sources.add(new SourceColumn(object, attribute.name())));
      }
      budget.spend(sources.size());
      columns.add(
          attribute,
          Trace.source(sources, sources.isEmpty() ? null : Sql.name(sources.get(0).name)));
    }
    return columns;
  }

  /** A node that we do not know, or one that runs the user's code. */
  private Columns other(LogicalPlan plan, Rows rows) {
    Columns input = new Columns();
    Trees.children(plan).forEach(child -> input.addAll(input(child, rows)));
    Columns columns = new Columns();
    boolean opaque = false;
    for (Attribute attribute : Trees.output(plan)) {
      Trace passed = input.find(Trees.id(attribute));
      opaque |= passed == null;
      columns.add(attribute, passed == null ? Trace.unknown() : passed);
    }
    List<Trace> named = new ArrayList<>();
    if (opaque) {
      blame("Columns cannot be traced through " + Scala.kind(plan));
      named.addAll(input.traces);
    }
    Scope scope = new Scope(this, input, rows);
    Scala.<Expression>list(plan, "expressions").forEach(e -> named.addAll(scope.parents(e)));
    Trace all = use(Trace.derived(named, null));
    if (Scala.kind(plan).endsWith("Filter") || Scala.kind(plan).endsWith("Join")) {
      rows.addClause(Scala.kind(plan).endsWith("Join") ? ClauseKind.JOIN : ClauseKind.FILTER, all);
    }
    return columns;
  }

  private void blame(String obstacle) {
    run.columnsUnknown = run.columnsUnknown == null ? obstacle : run.columnsUnknown;
  }
}
