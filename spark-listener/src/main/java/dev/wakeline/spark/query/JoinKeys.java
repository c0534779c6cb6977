package dev.wakeline.spark.query;

import dev.wakeline.events.JoinKey;
import dev.wakeline.spark.run.JoinDraft;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the equalities between each two readings of inputs, wherever in a plan they stand. */
final class JoinKeys {
  private final Budget budget;
  private final Map<List<Way>, JoinDraft> joins = new LinkedHashMap<>();

  /** The columns of each condition that is no key. */
  private final List<List<Original>> restrictions = new ArrayList<>();

  JoinKeys(Budget budget) {
    this.budget = budget;
  }

  void equate(List<Original> lefts, List<Original> rights) {
    for (Original left : lefts) {
      budget.spend(rights.size());
      for (Original right : rights) {
        if (left.way.meets(right.way)) {
          equate(left, right);
        }
      }
    }
  }

  private void equate(Original left, Original right) {
    if (left.column == null || right.column == null) {
      restrict(Arrays.asList(left, right));
    } else if (joins.containsKey(Arrays.asList(right.way, left.way))) {
      equate(right, left);
    } else {
      JoinDraft join = new JoinDraft(left.column.object, right.column.object);
      joins
          .computeIfAbsent(Arrays.asList(left.way, right.way), first -> join)
          .keys
          .add(new JoinKey(left.column.name, right.column.name));
    }
    if (joins.size() > JoinDraft.MAX_COUNT) {
      throw new Budget.Exceeded("The plan has over " + JoinDraft.MAX_COUNT + " joins");
    }
  }

  void restrict(List<Original> columns) {
    if (columns.size() > 1) {
      restrictions.add(columns);
    }
  }

  Collection<JoinDraft> joins() {
    joins.forEach(
        (ways, join) ->
            join.partial = restrictions.stream().anyMatch(columns -> ties(columns, ways)));
    return joins.values();
  }

  /** Whether the condition has a column from each side that is not from both. */
  private boolean ties(List<Original> columns, List<Way> ways) {
    budget.spend(columns.size());
    boolean left = false;
    boolean right = false;
    for (Original column : columns) {
      boolean toLeft = column.way.leadsTo(ways.get(0));
      boolean toRight = column.way.leadsTo(ways.get(1));
      left |= toLeft && !toRight;
      right |= toRight && !toLeft;
    }
    return left && right;
  }
}
