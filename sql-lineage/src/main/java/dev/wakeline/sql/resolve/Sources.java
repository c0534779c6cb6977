package dev.wakeline.sql.resolve;

import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.tree.Budget;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The stored columns that a value is made of.
 *
 * @param complete false if there may be others
 */
record Sources(Set<SourceColumn> known, boolean complete) {
  static final Sources NONE = new Sources(Set.of(), true);
  static final Sources UNKNOWN = new Sources(Set.of(), false);

  /** Unites sources in the order they come. It copies nothing until a second set differs. */
  static final class Union {
    private final Budget budget;
    private Set<SourceColumn> known = Set.of();
    private boolean copied;
    private boolean complete = true;

    Union(Budget budget) {
      this.budget = budget;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut: equal sets unite to the same.
    void add(Sources more) {
      budget.spend(1);
      complete &= more.complete;
      if (more.known.isEmpty() || more.known == known) {
        return;
      }
      if (known.isEmpty()) {
        known = more.known;
        return;
      }
      if (!copied) {
        budget.spend(COST_OF_KEEPING * known.size());
        known = new LinkedHashSet<>(known);
        copied = true;
      }
      int before = known.size();
      known.addAll(more.known);
      budget.spend(more.known.size() + COST_OF_KEEPING * (known.size() - before));
    }

    /** The union so far. Adding more does not change it. */
    Sources sources() {
      if (copied) {
        known = Collections.unmodifiableSet(known);
        copied = false;
      }
      return new Sources(known, complete);
    }
  }

  /** What is kept costs more steps than what is only looked at, so the budget bounds memory too. */
  static final long COST_OF_KEEPING = 8;
}
