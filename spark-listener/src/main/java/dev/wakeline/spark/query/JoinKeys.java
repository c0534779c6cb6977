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

  /** The ways to parts of the plan that were read by another way. */
  private final List<Way> repeats = new ArrayList<>();

  private int keyCount;

  JoinKeys(Budget budget) {
    this.budget = budget;
  }

  void equate(List<Original> lefts, List<Original> rights) {
    for (Original left : lefts) {
      for (Original right : rights) {
        budget.spend(left.way.cost());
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
      keyCount++;
    }
    if (joins.size() > JoinDraft.MAX_COUNT || keyCount > JoinDraft.MAX_KEYS) {
      throw new Budget.Exceeded("The plan has too many joins");
    }
  }

  void restrict(List<Original> columns) {
    if (columns.size() > 1) {
      restrictions.add(columns);
    }
  }

  /** The conditions down this way are not read, so a join within it would lack their keys. */
  void passOver(Way way) {
    repeats.add(way);
  }

  Collection<JoinDraft> joins() {
    joins.keySet().removeIf(ways -> repeats.stream().anyMatch(repeat -> holds(repeat, ways)));
    joins.forEach(
        (ways, join) ->
            join.partial = restrictions.stream().anyMatch(columns -> ties(columns, ways)));
    return joins.values();
  }

  private boolean holds(Way part, List<Way> ways) {
    budget.spend(part.cost());
    return ways.stream().allMatch(part::feedsOn);
  }

  /** Whether the condition has a column from each side that is not from both. */
  private boolean ties(List<Original> columns, List<Way> ways) {
    boolean left = false;
    boolean right = false;
    for (Original column : columns) {
      budget.spend(column.way.cost());
      boolean toLeft = column.way.leadsTo(ways.get(0));
      boolean toRight = column.way.leadsTo(ways.get(1));
      left |= toLeft && !toRight;
      right |= toRight && !toLeft;
    }
    return left && right;
  }
}
