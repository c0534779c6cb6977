package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.objects.Leaf;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.JoinDraft;
import dev.wakeline.spark.run.SourceColumn;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeSet;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;

/** Follows one column down a plan, for as long as its values stay unchanged. */
final class Originals {
  private final Tables tables;
  private final Budget budget;

  Originals(Tables tables, Budget budget) {
    this.tables = tables;
    this.budget = budget;
  }

  /** The way on to a node's child. */
  static Way toChild(LogicalPlan plan, Way way, int child, int children) {
    if (isUnion(plan)) {
      return way.alternative(child);
    }
    // The first alternative is the view itself.
    return Scala.kind(plan).equals("View")
        ? way.alternative(1)
        : children > 1 ? way.side(child) : way;
  }

  static boolean gives(LogicalPlan plan, Attribute column) {
    return ((AttributeSet) Scala.get(plan, "outputSet")).contains(column);
  }

  /** For a column that the node's own expressions can name. None if no child has it. */
  List<Original> below(LogicalPlan plan, Way way, Attribute column) {
    List<LogicalPlan> children = Trees.children(plan);
    for (int i = 0; i < children.size(); i++) {
      budget.spend(1);
      if (gives(children.get(i), column)) {
        return of(children.get(i), toChild(plan, way, i, children.size()), column);
      }
    }
    return new ArrayList<>();
  }

  /** For a column of the node's output. */
  List<Original> of(LogicalPlan plan, Way way, Attribute column) {
    budget.descend();
    budget.spend(way.cost());
    List<Original> originals = follow(plan, way, column);
    budget.ascend();
    if (originals.isEmpty()) {
      originals.add(new Original(way, null));
    }
    return originals;
  }

  private List<Original> follow(LogicalPlan plan, Way way, Attribute column) {
    switch (Scala.kind(plan)) {
      case "Project":
        return listed(plan, "projectList", way, column);
      case "Aggregate":
        return listed(plan, "aggregateExpressions", way, column);
      case "WithCTE":
        // Its definitions have the same columns as their first readers, and are not the way down.
        tables.defineCommonTables(plan);
        return of(Trees.plan(plan, "plan"), way, column);
      case "CTERelationRef":
        return at(tables.definition(plan), way, position(plan, column));
      case "View":
        List<Original> both = below(plan, way, column);
        DataObject view = tables.view(plan);
        if (view != null) {
          both.add(new Original(way.alternative(0).end(), new SourceColumn(view, column.name())));
        }
        return both;
      case "UnionLoopRef":
        return new ArrayList<>();
      default:
        if (isUnion(plan)) {
          return united(plan, way, position(plan, column));
        }
        return Trees.children(plan).isEmpty()
            ? stored(plan, way, column)
            : below(plan, way, column);
    }
  }

  private List<Original> listed(LogicalPlan plan, String accessor, Way way, Attribute column) {
    List<NamedExpression> list = Scala.list(plan, accessor);
    Expression value = Wrappers.strip((Expression) list.get(position(list, column)));
    return value instanceof Attribute ? below(plan, way, (Attribute) value) : new ArrayList<>();
  }

  private List<Original> united(LogicalPlan plan, Way way, int position) {
    List<Original> originals = new ArrayList<>();
    List<LogicalPlan> branches = Trees.children(plan);
    for (int i = 0; i < branches.size(); i++) {
      originals.addAll(at(branches.get(i), way.alternative(i), position));
      if (originals.size() > JoinDraft.MAX_COUNT) {
        throw new Budget.Exceeded("A column has over " + JoinDraft.MAX_COUNT + " branches");
      }
    }
    return originals;
  }

  private List<Original> at(LogicalPlan plan, Way way, int position) {
    List<Attribute> output = Trees.output(plan);
    budget.spend(output.size());
    return of(plan, way, output.get(position));
  }

  private List<Original> stored(LogicalPlan plan, Way way, Attribute column) {
    List<Original> originals = new ArrayList<>();
    Leaf leaf = tables.leaves.of(plan);
    if (leaf.snapshot == null && leaf.obstacle == null && !Definitions.isMetadataColumn(column)) {
      for (DataObject object : leaf.objects) {
        Way end = way.alternative(originals.size()).end();
        originals.add(new Original(end, new SourceColumn(object, column.name())));
      }
    }
    budget.spend(originals.size() * way.cost());
    return originals;
  }

  private int position(LogicalPlan plan, Attribute column) {
    return position(Trees.output(plan), column);
  }

  private int position(List<? extends NamedExpression> output, Attribute column) {
    budget.spend(output.size());
    int position = 0;
    while (Trees.id(output.get(position)) != Trees.id(column)) {
      position++;
    }
    return position;
  }

  private static boolean isUnion(LogicalPlan plan) {
    return Scala.is(plan, "Union") || Scala.is(plan, "UnionBase");
  }
}
