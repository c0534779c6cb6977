package dev.wakeline.sql.resolve;

import dev.wakeline.sql.Result.ClauseKind;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Query.SetOperator;
import dev.wakeline.sql.tree.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Binds the branches of UNION, INTERSECT and EXCEPT by position. The first names the columns. */
final class SetOperations {
  private SetOperations() {}

  static Shape shape(Query.Combined combined, Scope scope, Work work) {
    Shape first = Queries.shape(combined.first(), scope, work);
    List<Shape> branches = new ArrayList<>(List.of(first));
    Shape model = first;
    int compared = 0;
    for (Query.Branch branch : combined.rest()) {
      Shape shape = Queries.shape(branch.query(), scope, work);
      checkWidths(model, shape, branch.query().offset());
      model = model.isClosed() || !shape.isClosed() ? model : shape;
      if (branch.operator() == SetOperator.EXCEPT) {
        scope.reads().clause(ClauseKind.FILTER, Value.list(shape.values(), work.budget()));
      } else {
        branches.add(shape);
      }
      compared = branch.operator() == SetOperator.UNION_ALL ? compared : branches.size();
    }
    for (Shape branch : branches) {
      checkWidths(model, branch, combined.offset());
    }
    List<Slot> slots = unite(branches, model, work);
    if (compared > 0) {
      List<Slot> row =
          compared == branches.size() ? slots : unite(branches.subList(0, compared), model, work);
      scope.reads().distinct(row.stream().map(Slot::value).toList());
    }
    return work.shape(slots, combined.offset());
  }

  private static void checkWidths(Shape model, Shape branch, int offset) {
    if (model.isClosed() && !branch.canHaveWidth(model.slots().size())) {
      throw Refusal.name(
          "this branch has " + branch.width() + ", but another has " + model.slots().size(),
          offset);
    }
  }

  /** The model is a branch whose width is known, if there is any. */
  private static List<Slot> unite(List<Shape> branches, Shape model, Work work) {
    Shape first = branches.get(0);
    List<Slot> named = first.leading();
    int width = model.isClosed() ? model.slots().size() : named.size() + 1;
    List<List<Value>> rows = new ArrayList<>();
    for (Shape branch : branches) {
      work.budget().spend(width);
      rows.add(model.isClosed() ? branch.spread(width) : certainOrUnknown(branch, width));
    }
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < named.size(); i++) {
      slots.add(new Slot.Column(named.get(i).name(), column(rows, i, work)));
    }
    if (!first.isClosed()) {
      Slot run = first.slots().get(named.size());
      if (branches.size() == 1) {
        return first.slots();
      }
      boolean isOneColumn = model.isClosed() && width == named.size() + 1;
      slots.add(
          isOneColumn
              ? new Slot.Run(run.name(), column(rows, named.size(), work), null)
              : Slot.Run.unknown());
    }
    return slots;
  }

  private static List<Value> certainOrUnknown(Shape branch, int width) {
    return Stream.concat(
            branch.leading().stream().map(Slot::value), Stream.generate(() -> Value.unknown("*")))
        .limit(width)
        .toList();
  }

  private static Value column(List<List<Value>> rows, int index, Work work) {
    return Value.union(rows.stream().map(row -> row.get(index)).toList(), work.budget());
  }
}
