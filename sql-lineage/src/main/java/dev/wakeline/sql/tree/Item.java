package dev.wakeline.sql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of a select list. */
public sealed interface Item {
  record Single(Expr value, @Nullable Name alias) implements Item {}

  record All(Expr.Star star) implements Item {}

  /** The outputs of a table function, with the names given to them, if any. */
  record Generated(Expr.Call call, List<Name> columns) implements Item {}
}
