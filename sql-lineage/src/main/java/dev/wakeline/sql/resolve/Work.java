package dev.wakeline.sql.resolve;

import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Limits;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Relation;
import dev.wakeline.sql.tree.Statement;
import dev.wakeline.sql.tree.Tokens;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What all parts of the resolver share while they work on one statement. */
record Work(
    Rules rules,
    Tokens tokens,
    Budget budget,
    Tables tables,
    Wording wording,
    Mentions mentions,
    Map<Relation.Shared, Relations.Shared> shared,
    Map<Query, Shape> subqueries) {
  static Work on(Statement statement, SqlContext context) {
    Rules rules = new Rules(context.dialect());
    Budget budget = new Budget("resolve", Limits.RESOLVING_STEPS);
    Tokens tokens = statement.tokens();
    return new Work(
        rules,
        tokens,
        budget,
        new Tables(context, rules),
        new Wording(tokens, budget),
        new Mentions(),
        new IdentityHashMap<>(),
        new IdentityHashMap<>());
  }

  /** Makes a shape, and pays for it. */
  Shape shape(List<? extends Slot> slots, int offset) {
    checkWidth(slots.size(), offset);
    budget.spend(Sources.COST_OF_KEEPING * slots.size());
    return new Shape(slots);
  }

  Shape rename(Shape shape, List<Name> names, Name owner) {
    budget.spend(names.isEmpty() ? 0 : Sources.COST_OF_KEEPING * shape.slots().size());
    return rules.renamesPartly(shape)
        ? shape.partlyRenamed(names, owner.text())
        : shape.renamed(names, owner.text());
  }

  void checkWidth(int columns, int offset) {
    if (columns > Limits.COLUMNS) {
      throw Refusal.limit("a query has more than " + Limits.COLUMNS + " columns", offset);
    }
  }
}
